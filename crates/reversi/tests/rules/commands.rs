use std::path::Path;

use clap::Parser;
use masume_reversi::{assets::STAGES, tool::Command};

use crate::builtin;

#[derive(Parser)]
struct Line {
    #[command(subcommand)]
    command: Command,
}

/// What `reversi ARGUMENTS` prints, or its error.
fn run<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Result<String, String> {
    let line = Line::try_parse_from(["reversi"].into_iter().chain(arguments)).map_err(|error| error.to_string())?;
    let mut output = Vec::new();
    line.command.run(&builtin(), &mut output).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(output).unwrap())
}

/// Runs a command on a file called `name` that holds `text`.
fn run_on(name: &str, text: &str, arguments: &str) -> Result<String, String> {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&file, text).unwrap();
    run(arguments.split(' ').chain(file.to_str()))
}

fn arena(options: &str) -> Result<String, String> {
    run(["arena"].into_iter().chain(options.split(' ')))
}

/// The percentage of games that the first player wins.
fn wins(options: &str) -> f64 {
    let table = arena(options).unwrap();
    table.lines().nth(3).unwrap().split([' ', '%']).find_map(|word| word.parse().ok()).unwrap()
}

#[test]
fn solve_answers_each_line_and_places_its_refusals() {
    assert_eq!(run_on("solvable", ".21 1/2\n\n.21 2/2\n", "solve").unwrap(), "a1 +3\npass -3\n");
    for (text, fault) in [
        (".21 1/2\n.21 1/4 \n", "unsolvable:2:7: only a game for 2 players can be solved, and this is for 4"),
        (
            ".21......./........../.......... 1/2",
            "unsolvable:1:1: 28 squares are empty, and the limit for solving is 20",
        ),
    ] {
        let error = run_on("unsolvable", text, "solve").unwrap_err();
        assert!(error.ends_with(fault), "{error}");
    }
}

#[test]
fn the_help_of_solve_gives_its_limit() {
    let help = run(["solve", "--help"]).unwrap_err();
    assert!(help.contains("at most 20 empty squares"), "{help}");
}

#[test]
fn best_searches_by_effort_or_by_the_clock() {
    let positions = ".21.../...2../..21../...... 2/2\n.22. 1/4\n.21#.221 1/2\n";
    for options in ["apprentice", "Expert --seed 3", "master --ms 0", "master --ms 5"] {
        let answers = run_on("best", positions, &format!("best --player {options}")).unwrap();
        let answers: Vec<&str> = answers.lines().collect();
        std::assert_matches!(answers[..], [first, "pass", "a1" | "e1"] if first != "pass", "{options}: {answers:?}");
    }
    assert!(run_on("best", positions, "best --player master --ms 600001").unwrap_err().contains("0..=600000"));
}

#[test]
fn the_arena_prints_players_and_seats() {
    let table = arena("--players cavalry,scavenger --stage trio --games 30 --bonus").unwrap();
    let expected = "\
30 games on trio, bonus [2, 2, 0]

player        wins    95% interval   draws  mean score
cavalry      30.0%     16.7%–47.9%   10.0%        16.0
scavenger    30.0%     16.7%–47.9%   16.7%        15.2
scavenger    20.0%      9.5%–37.3%   13.3%        14.8

seat          wins    95% interval   draws  mean score
1            20.0%      9.5%–37.3%   13.3%        14.7
2            36.7%     21.9%–54.5%   16.7%        16.3
3            23.3%     11.8%–40.9%   10.0%        15.0
";
    assert_eq!(table, expected);
}

#[test]
fn the_arena_counts_one_game_in_the_singular() {
    assert_eq!(arena("--stage pocket --games 1").unwrap().lines().next(), Some("1 game on pocket, no bonus"));
}

#[test]
fn the_arena_follows_its_seed_and_not_its_threads() {
    let table = |options| arena(&format!("--players apprentice,relay,sprint --games 24 {options}")).unwrap();
    assert_eq!(table("--threads 1"), table("--threads 3"));
    assert_ne!(table("--seed 0"), table("--seed 1"));
}

#[test]
fn the_arena_refuses_what_cannot_be_played() {
    for (options, cause) in [
        ("--stage classic --players relay,relay,relay", "classic has 2 seats, but 3 players are named"),
        ("--stage mars", "there is no stage \"mars\""),
        ("--players nobody", "apprentice, expert, master"),
        ("--players person", "invalid value"),
        ("--games 0", "1..=1000000"),
        ("--threads 0", "zero"),
    ] {
        let error = arena(options).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn even_the_apprentice_beats_cavalry_on_every_stage() {
    for (id, stage) in builtin().all(STAGES) {
        let by_chance = 100.0 / stage.start().players().get() as f64;
        let wins = wins(&format!("--players apprentice,cavalry --stage {id} --games 240"));
        assert!(wins > by_chance + 10.0, "{id}: {wins}");
    }
}

#[test]
fn each_strength_is_above_the_last() {
    let against_cavalry = |player| wins(&format!("--players {player},cavalry --games 200"));
    assert!(against_cavalry("expert") > against_cavalry("apprentice") + 15.0);
    assert_eq!(wins("--players master,expert --stage classic --games 2"), 100.0);
}

#[test]
fn balance_prints_the_line_that_a_stage_has() {
    let line = run(["balance", "--stage", "pocket"]).unwrap();
    assert!(builtin().find(STAGES, "pocket").unwrap().to_toml().contains(&line), "{line}");
}
