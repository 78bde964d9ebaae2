//! Both languages have every message, and the font has every glyph.

use std::{collections::BTreeSet, fs};

use masume_content::{Library, formats::Messages};
use masume_shell::{assets::FONT, text::Language};

fn library() -> Library {
    let mut library = Library::default();
    library.add(masume_shell::assets::pack());
    masume::games::GAMES.iter().for_each(|game| library.add((game.entry.pack)()));
    library
}

/// Every string literal in the program's own code.
fn literals() -> Vec<String> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = ["src", "crates"].into_iter().flat_map(|folder| walkdir::WalkDir::new(root.join(folder))).flatten();
    let is_source = |path: &std::path::Path| {
        path.extension().is_some_and(|ending| ending == "rs")
            && path.strip_prefix(root).unwrap().iter().any(|part| part == "src")
            && !path.starts_with(root.join("crates/fuzz"))
    };
    let code: String = entries
        .filter(|entry| is_source(entry.path()))
        .map(|entry| fs::read_to_string(entry.path()).unwrap())
        .collect();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.flat_map(|line| line.split('"').skip(1).step_by(2)).map(str::to_owned).collect()
}

#[test]
fn japanese_has_the_messages_of_english_with_no_other_variables() {
    let library = library();
    for (path, english) in library.builtin().of_format::<Messages>().filter(|(path, _)| path.ends_with("en.ftl")) {
        let japanese = library.builtin().at::<Messages>(&path.replace("en.ftl", "ja.ftl")).unwrap();
        assert_eq!(english.variables(), japanese.variables(), "{path}");
    }
}

#[test]
fn every_message_that_the_code_names_exists_and_every_message_is_named() {
    let library = library();
    let ids: BTreeSet<&str> =
        library.builtin().of_format::<Messages>().flat_map(|(_, file)| file.variables().into_keys()).collect();
    let families: BTreeSet<&str> = ids.iter().filter_map(|id| id.split('-').next()).collect();
    let literals = literals();
    let looks_like_an_id = |text: &&String| {
        text.split_once('-').is_some_and(|(family, _)| families.contains(family))
            && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    };
    let missing: Vec<_> =
        literals.iter().filter(looks_like_an_id).filter(|text| !ids.contains(text.as_str())).collect();
    assert_eq!(missing, [""; 0]);

    // Some ids are put together, as in `format!("reversi-{id}-about")`.
    let fits = |template: &str, id: &str| match (template.split_once('{'), template.rsplit_once('}')) {
        (Some((before, _)), Some((_, after))) => {
            (before.contains('-') || after.contains('-')) && id.starts_with(before) && id.ends_with(after)
        }
        _ => template == id,
    };
    // A game may have its own wording of a message of the shell.
    let is_reworded = |id: &str| id.split_once('-').is_some_and(|(_, shells)| ids.contains(shells));
    let unused: Vec<_> =
        ids.iter().filter(|id| !is_reworded(id) && !literals.iter().any(|text| fits(text, id))).collect();
    assert_eq!(unused, [&""; 0]);
}

#[test]
fn the_font_has_every_glyph_of_the_messages_and_the_code() {
    let library = library();
    let files = library.pack().builtin_files().filter(|(path, _)| path.ends_with(".ftl"));
    let text: String = files.map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned()).chain(literals()).collect();
    let font = library.builtin().get(FONT);
    let missing: BTreeSet<char> =
        text.chars().filter(|&symbol| !symbol.is_control() && !font.has_glyph(symbol)).collect();
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn system_locales_lead_to_their_language() {
    let found = ["ja-JP", "ja_JP.UTF-8", "en-GB", "fr", "C"].map(Language::of_locale);
    assert_eq!(found, [Some(Language::Japanese), Some(Language::Japanese), Some(Language::English), None, None]);
}
