//! The manual is true: its commands give the output that it shows, and its links and sample files are good.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use masume_content::{Change, Library};
use masume_shell::testing::Sandbox;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.chain(["README.md", "CHANGELOG.md"].map(|name| root.join(name))).filter(|path| path.is_file());
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[cfg(unix)]
#[test]
fn each_command_gives_the_output_that_is_shown() {
    let program = Path::new(env!("CARGO_BIN_EXE_masume"));
    let mut count = 0;
    for (path, page) in pages() {
        let sandbox = Sandbox::default();
        fs::create_dir(sandbox.data()).unwrap();
        for example in blocks(&page, "console").flat_map(|block| block.strip_prefix("$ ").unwrap().split("\n$ ")) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let script = format!("masume() {{ \"$0\" \"$@\" --data data; }}; exec 2>&1; {line}");
            let mut shell = Command::new("sh");
            shell.arg("-c").arg(script).arg(program).current_dir(sandbox.data()).env_remove("CARGO_MANIFEST_DIR");
            let output = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            assert_eq!(output.trim_end(), shown.trim_end(), "{}: {line}", path.display());
            count += 1;
        }
    }
    assert!(count > 10);
}

#[test]
fn each_command_that_is_named_has_the_options_that_are_named() {
    let mut count = 0;
    for (path, page) in pages() {
        let inline = page.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
        for line in inline.chain(blocks(&page, "sh").flat_map(str::lines)) {
            let Some(line) = line.strip_prefix("masume ") else { continue };
            let mut command = <masume::cli::Cli as clap::CommandFactory>::command();
            command.build();
            for word in
                line.split_whitespace().map(|word| word.trim_matches(['[', ']'])).take_while(|&word| word != "|")
            {
                if let Some(option) = word.strip_prefix("--") {
                    let is_known = command.get_arguments().any(|known| known.get_long() == Some(option));
                    assert!(is_known, "{}: {word} in {line}", path.display());
                } else if command.has_subcommands() && word.chars().all(|letter| letter.is_ascii_lowercase()) {
                    command = command.find_subcommand(word).unwrap_or_else(|| panic!("{word} in {line}")).clone();
                }
            }
            count += 1;
        }
    }
    assert!(count > 20);
}

#[test]
fn each_link_leads_somewhere() {
    let anchor_of = |heading: &str| -> String {
        let kept = heading.trim().chars().filter(|&letter| letter.is_alphanumeric() || " -".contains(letter));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    for (path, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = |text: String| {
                text.lines()
                    .filter(|line| line.starts_with('#'))
                    .any(|line| anchor_of(line.trim_start_matches('#')) == anchor)
            };
            let is_there = target.exists() && (anchor.is_empty() || fs::read_to_string(&target).is_ok_and(has_anchor));
            assert!(is_there, "{}: {link}", path.display());
        }
    }
}

#[test]
fn the_sample_stage_is_a_stage() {
    let (_, page) = pages().into_iter().find(|(path, _)| path.ends_with("modding.md")).unwrap();
    let mut library = Library::default();
    library.add(masume_reversi::assets::pack());
    let sample = blocks(&page, "toml").find(|block| block.contains("board")).unwrap();
    assert!(matches!(
        library.override_file("reversi/stages/sample.toml", sample.as_bytes()),
        Some(Change::Reloaded(_))
    ));
}
