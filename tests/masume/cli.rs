//! The built binary's commands, with no display.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use masume_shell::testing::Sandbox;

const OTHELLO: &str = "......../......../......../...21.../...12.../......../......../........ 1/2";

fn masume(sandbox: &Sandbox, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_masume"));
    command.args(arguments).arg("--data").arg(sandbox.data()).current_dir(sandbox.assets().parent().unwrap());
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "CARGO_MANIFEST_DIR"] {
        command.env_remove(variable);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit code, standard output and standard error.
fn run(sandbox: &Sandbox, arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = masume(sandbox, arguments).spawn().unwrap();
    // A command that refuses its input may be gone before it is all written.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn moves_lists_squares_and_what_they_turn_in_reading_order() {
    let input = format!("{OTHELLO}\r\n\r\n.22. 1/4\r\n.231/2.../3... 1/4");
    let expected =
        "{\"d3\":[\"d4\"],\"c4\":[\"d4\"],\"f5\":[\"e5\"],\"e6\":[\"e5\"]}\n{}\n{\"a1\":[\"b1\",\"c1\",\"a2\"]}\n";
    let utf16: Vec<u8> = format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{input}").into_bytes(), input.into_bytes(), utf16] {
        assert_eq!(
            run(&Sandbox::default(), &["reversi", "moves", "-"], bytes),
            (0, expected.to_owned(), String::new())
        );
    }
}

#[test]
fn best_holds_a_dialogue() {
    let sandbox = Sandbox::default();
    let mut child = masume(&sandbox, &["reversi", "best", "-", "--player", "cavalry", "--ms", "50"]).spawn().unwrap();
    let (mut questions, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (position, answer) in [(".21./..../.21. 1/2", "a"), (".22. 1/4", "pass")] {
        writeln!(questions, "{position}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(answer));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn best_follows_its_seed_and_the_assets() {
    let sandbox = Sandbox::default();
    let best = |arguments: &[&str], input: String| {
        run(&sandbox, &[&["reversi", "best", "-", "--player"], arguments].concat(), input)
    };
    let many = || format!("{OTHELLO}\n").repeat(30);
    assert_eq!(best(&["scavenger", "--seed", "1"], many()), best(&["scavenger", "--seed", "1"], many()));
    assert_ne!(best(&["scavenger", "--seed", "1"], many()), best(&["scavenger", "--seed", "2"], many()));

    let corner_or_not = || ".21.../....../..21../...... 1/2".to_owned();
    assert_eq!(best(&["gymnastics"], corner_or_not()).1, "a1\n");
    sandbox.save_asset("reversi/personalities.toml", "gymnastics.weights.table = -10");
    assert_eq!(best(&["gymnastics", "--assets", "assets"], corner_or_not()).1, "b3\n");
    sandbox.save_asset("reversi/personalities.toml", "gymnastics.weights.tabel = -10");
    let (code, answer, fault) = best(&["gymnastics", "--assets", "assets"], corner_or_not());
    assert!(
        code == 1 && answer.is_empty() && fault.contains("personalities.toml:1:20: unknown field `tabel`"),
        "{fault}"
    );
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(
        run(&Sandbox::default(), &["reversi", "perft", "6", "--stage", "classic"], ""),
        (0, "8200\n".into(), String::new())
    );
}

#[test]
fn a_fault_gives_its_place_and_exit_code_1() {
    let sandbox = Sandbox::default();
    for (arguments, input, answers, fault) in [
        ("reversi moves -", ".22. 1/4\n.2x. 1/4\n".to_owned(), "{}\n", "-:2:3: 'x' is not a cell"),
        ("reversi moves -", ".".repeat(1 << 20), "", "-:1:1: the line is longer than the limit"),
        ("reversi moves nowhere.txt", String::new(), "", "nowhere.txt:1:1: cannot be read"),
        ("reversi perft 1 --stage mars", String::new(), "", "there is no stage \"mars\"; there are bridges, camps"),
        ("assets check nowhere", String::new(), "", "nowhere:1:1: there is no such folder"),
        ("play reversi-moon.s.g.c.p-1-0000-00", String::new(), "", "this game code has a mistyped"),
    ] {
        let (code, output, error) = run(&sandbox, &arguments.split(' ').collect::<Vec<_>>(), input);
        assert!(code == 1 && output == answers && error.starts_with(fault), "{arguments}: {code} {output} {error}");
    }
}

#[test]
fn wrong_usage_exits_2() {
    for arguments in [
        "play chess",
        "--lang fr",
        "--window 9x9",
        "--window wide",
        "reversi perft 99",
        "reversi best - --player nobody",
    ] {
        assert_eq!(run(&Sandbox::default(), &arguments.split(' ').collect::<Vec<_>>(), "").0, 2, "{arguments}");
    }
}

#[test]
fn exported_assets_pass_their_check_and_every_fault_is_then_reported() {
    let sandbox = Sandbox::default();
    assert_eq!(run(&sandbox, &["assets", "export", "assets"], "").0, 0);
    assert!(sandbox.assets().join("fonts/OFL.txt").exists());
    assert_eq!(run(&sandbox, &["assets", "check", "assets"], "").0, 0);

    sandbox.save_asset("theme.toml", "background = 'blue'\ncorner_radius = 99\n");
    sandbox.save_asset("reversi/stage/mine.toml", "");
    assert_eq!(run(&sandbox, &["assets", "export", "assets"], "").0, 0);
    assert!(fs::read_to_string(sandbox.assets().join("theme.toml")).unwrap().contains("blue"));
    let (code, _, faults) = run(&sandbox, &["assets", "check", "assets"], "");
    let places: Vec<String> = faults.lines().map(|line| line.split(": ").next().unwrap().replace('\\', "/")).collect();
    assert_eq!(
        (code, places),
        (
            1,
            ["assets/reversi/stage/mine.toml:1:1", "assets/theme.toml:1:14", "assets/theme.toml:2:17"]
                .map(String::from)
                .into()
        )
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_explains_itself() {
    let (code, _, error) = run(&Sandbox::default(), &[], "");
    assert!(
        code == 1 && error.contains("found no display") && error.contains("DISPLAY") && !error.contains("panic"),
        "{error}"
    );
}

#[test]
fn outline_prints_each_polyomino_in_reading_order() {
    let outline = |arguments: &[&str], grid: &str| {
        run(&Sandbox::default(), &[&["polyomino", "outline", "-"], arguments].concat(), grid)
    };
    let expected = "{\"cells\":2,\"outline\":[[0,0],[1,0],[2,0],[2,1],[1,1],[0,1]]}\n{\"cells\":1,\"outline\":[[2,1],[3,1],[3,2],[2,2]]}\n";
    assert_eq!(outline(&[], "\u{feff}\r\n##. \r\n..#"), (0, expected.to_owned(), String::new()));
    let edges = |corners| outline(&["--corners", corners], "###\n#.#\n##.\n").1.matches('[').count() - 1;
    assert_eq!((edges("tight"), edges("wide")), (16, 12));
    assert_eq!(outline(&[], "##\n#x\n"), (1, String::new(), "-:2:2: 'x' is not a cell; use one of . #\n".to_owned()));
}

#[test]
fn simulate_follows_the_tuning_file() {
    let sandbox = Sandbox::default();
    sandbox.save_asset("polyomino/tuning.toml", "hard.damage_percent = 0");
    let (code, report, _) =
        run(&sandbox, &["polyomino", "simulate", "--difficulty", "hard", "--games", "4", "--assets", "assets"], "");
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!((code, &report["games"], &report["win_percent"]), (0, &4.into(), &100.0.into()));
}

#[test]
fn judge_and_settle_read_a_drawn_board() {
    let sixball =
        |arguments: &[&str], board: &str| run(&Sandbox::default(), &[&["sixball"], arguments, &["-"]].concat(), board);
    let ring = " . R R . . . . . .\nG R B R . . . . . .\n G R R Y . . . . .\nB Y G B Y . . . . .\n";
    assert_eq!(
        sixball(&["judge"], ring).1,
        "{\"shapes\":{\"R\":\"hexagon\"},\"cleared\":[11,12,20,22,30,31],\"garbage\":36}\n"
    );
    assert_eq!(sixball(&["judge"], "RRRRR.....").1, "{\"shapes\":{},\"cleared\":[],\"garbage\":0}\n");
    assert_eq!(sixball(&["settle"], "r........\r\n..........").1, " . . . . . . . . .\nR . . . . . . . . .\n");
    assert_eq!(
        sixball(&["settle", "--lean", "right"], "R........\n..........").1,
        " . . . . . . . . .\n. R . . . . . . . .\n"
    );
    assert_eq!(
        sixball(&["judge"], "RRRRR...x."),
        (1, String::new(), "-:1:9: 'x' is not a cell; use one of R G B Y P .\n".to_owned())
    );
}

#[test]
fn arena_reports_each_pairing() {
    let (code, report, _) = run(&Sandbox::default(), &["sixball", "arena", "2", "random", "--matches", "2"], "");
    assert!(
        code == 0 && report.starts_with("{\"players\":[\"2\",\"random\"],\"matches\":2,\"win_percent\":100.0,"),
        "{report}"
    );
}

#[test]
fn maze_tools_generate_solve_and_view() {
    let sandbox = Sandbox::default();
    let maze = |arguments: &str, input: &str| {
        run(&sandbox, &["maze"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), input)
    };
    let generated = maze("generate --algorithm wilson --size 7x5 --seed 1", "").1;
    assert!(
        generated.starts_with("#S#####\n") && generated.ends_with("#####G#\n") && generated.len() == 40,
        "{generated}"
    );
    assert_eq!(maze("solve -", "s.\r\n#g").1, "{\"steps\":2,\"path\":[[0,0],[1,0],[1,1]]}\n");
    assert_eq!(maze("view - --at 1,0 --facing south", &generated).1.lines().count(), 25);
    for (arguments, input, code, cause) in [
        ("solve -", "S#G", 1, "-:1:1: there is no route"),
        ("view - --at 0,0", "#SG", 1, "it is a wall"),
        ("view - --at -1,0", "#SG", 1, "outside the maze"),
        ("generate --size 20x21", "", 2, "must be odd"),
        ("generate --size 99999x5", "", 2, "from 5 to 10001"),
        ("generate --out nowhere/at/all.png", "", 1, "cannot be written"),
    ] {
        let (found, output, errors) = maze(arguments, input);
        assert!(found == code && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }

    let path = sandbox.data().with_file_name("maze.png");
    run(
        &sandbox,
        &["maze", "generate", "--algorithm", "wilson", "--size", "7x5", "--seed", "1", "--out", path.to_str().unwrap()],
        "",
    );
    let picture = image::open(path).unwrap().into_luma8();
    let is_dark = |x: u32, y: u32| picture[(x * picture.width() / 7, y * picture.height() / 5)].0[0] < 50;
    assert!(
        (0..)
            .zip(generated.lines())
            .all(|(y, row)| (0..).zip(row.chars()).all(|(x, cell)| is_dark(x, y) == (cell == '#')))
    );
}

#[test]
fn terrain_is_exported_and_bad_input_leaves_no_file() {
    let sandbox = Sandbox::default();
    let folder = tempfile::tempdir().unwrap();
    let export = |arguments: &str| {
        let arguments = arguments.replace('@', &format!("{}/", folder.path().display()));
        run(&sandbox, &["terrain", "export"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), "")
    };
    let bytes = |name: &str| fs::read(folder.path().join(name)).unwrap();
    for arguments in [
        "--preset volcano --size 65 --seed 18446744073709551615 --out @a.PNG",
        "--from @a.PNG --out @a.r16",
        "--preset volcano --size 65 --seed 18446744073709551615 --out @a.toml",
        "--preset @a.toml --out @b.r16",
        "--algorithm coast --size 100 --map --out @map.png",
    ] {
        let (code, said, faults) = export(arguments);
        assert_eq!((code, &*faults, said.contains(", seed ")), (0, "", !arguments.contains("--from")), "{arguments}");
    }
    assert_eq!((bytes("a.r16").len(), bytes("a.r16")), (2 * 65 * 65, bytes("b.r16")));
    assert_eq!(image::open(folder.path().join("map.png")).unwrap().as_rgb8().unwrap().dimensions(), (100, 100));

    fs::write(folder.path().join("bad.toml"), "\n[noise]\noctaves = 99").unwrap();
    fs::write(folder.path().join("cut.png"), &bytes("a.PNG")[..200]).unwrap();
    let files = fs::read_dir(folder.path()).unwrap().count();
    for (arguments, code, cause) in [
        ("--size 5000 --out @x.png", 2, "33..=4097"),
        ("--algorithm diamond-square --size 100 --out @x.png", 2, "such as 65 or 129"),
        ("--out @x.jpg", 2, "must end in"),
        ("--map --out @x.glb", 2, "--map is for a .png"),
        ("--preset atoll --out @x.png", 1, "there are archipelago"),
        ("--preset @bad.toml --out @x.png", 1, "bad.toml:3:11: "),
        ("--from @cut.png --out @x.png", 1, "not a whole PNG"),
        ("--out @nowhere/x.png", 1, "cannot be written"),
    ] {
        let (found, _, errors) = export(arguments);
        assert!(found == code && errors.contains(cause), "{arguments}: {errors}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), files);
}

#[test]
fn completions_know_the_games_commands() {
    let (code, script, _) = run(&Sandbox::default(), &["completions", "bash"], "");
    assert!(code == 0 && script.contains("perft") && script.contains("--preset"));
}
