//! The set-up screen's questions, and the tables of records that the answers lead to.

use masume_shell::prelude::*;

use crate::{
    assets::{COMPUTERS, PUZZLES, TUNING},
    rules::{Goal, Level, Mode, Problem, Puzzle, Shape, Sixball, Versus},
};

const MODE: &str = "mode";
const RIVAL: &str = "rival";
const PUZZLE: &str = "puzzle";

const ENDLESS: &str = "endless";
const VERSUS: &str = "versus";
const PUZZLES_MODE: &str = "puzzles";
/// The ids of the rivals: each level, and then a person.
const RIVALS: [&str; 5] = ["1", "2", "3", "4", "person"];
const FIRST_PUZZLE: &str = "01";

pub(super) fn questions(files: &Files, answered: &Options) -> Vec<Question> {
    let explained = |prefix: &str, id: &str| Choice::explained(id, &id[..1], format!("sixball-{prefix}{id}"));
    let mut questions = vec![Sixball::DESCRIPTOR.question(
        MODE,
        [ENDLESS, VERSUS, PUZZLES_MODE].map(|id| explained("", id)).into(),
        ENDLESS,
    )];
    match answered.get(MODE) {
        VERSUS => questions.push(Sixball::DESCRIPTOR.question(
            RIVAL,
            RIVALS.map(|id| explained("rival-", id)).into(),
            RIVALS[0],
        )),
        PUZZLES_MODE => {
            let count = files.all(PUZZLES).count();
            let choice = |(id, problem): (&str, &Problem)| Choice {
                about: Some(goal_phrase(problem.goal)),
                ..Choice::new(id, Phrase::new("sixball-puzzle-of").with("puzzle", puzzle_name(id)).with("count", count))
            };
            questions.push(Sixball::DESCRIPTOR.question(
                PUZZLE,
                files.all(PUZZLES).map(choice).collect(),
                FIRST_PUZZLE,
            ));
        }
        _ => {}
    }
    questions
}

pub(super) fn start(options: &Options, seed: u64, files: &Files) -> Sixball {
    let (tuning, styles) = (*files.get(TUNING), files.get(COMPUTERS));
    let mode = match (options.get(MODE), files.find(PUZZLES, options.get(PUZZLE))) {
        (VERSUS, _) => {
            let level = RIVALS.into_iter().zip(Level::RIVALS).find(|&(id, _)| id == options.get(RIVAL));
            Mode::Versus(Box::new(Versus::new(&tuning, level.map(|(_, level)| styles.of(level)), seed)))
        }
        (PUZZLES_MODE, Some(problem)) => Mode::Puzzle(Box::new(Puzzle::new(problem.clone()))),
        _ => Mode::endless(&tuning, seed),
    };
    Sixball { tuning, bot_style: styles.of(Level::Three), mode }
}

pub(super) fn next_puzzle(options: &Options, files: &Files) -> Option<Options> {
    let mut next = options.clone();
    next.set(PUZZLE, files.after(PUZZLES, options.get(PUZZLE))?);
    Some(next)
}

/// The mode, and the rival or the puzzle if it has one.
pub(super) fn table(options: &Options) -> String {
    format!("{}/{}{}", options.get(MODE), options.get(RIVAL), options.get(PUZZLE))
}

pub(super) fn table_name(table: &str) -> Phrase {
    match table.split_once('/') {
        Some((VERSUS, rival)) => {
            Phrase::new("sixball-table-versus").with("rival", Phrase::new(format!("sixball-rival-{rival}")))
        }
        Some((PUZZLES_MODE, id)) => puzzle_name(id),
        _ => Phrase::new("sixball-endless"),
    }
}

/// What the game that `options` start is called: its puzzle, or its rival.
pub(super) fn subject(options: &Options) -> Phrase {
    match options.get(MODE) {
        VERSUS => Phrase::new(format!("sixball-rival-{}", options.get(RIVAL))),
        _ => puzzle_name(options.get(PUZZLE)),
    }
}

/// A puzzle goes by its number, or by the name of its file.
fn puzzle_name(id: &str) -> Phrase {
    id.parse::<u32>()
        .map_or_else(|_| id.to_owned().into(), |number| Phrase::new("sixball-puzzle-number").with("number", number))
}

pub(super) fn shape_name(shape: Shape) -> Phrase {
    Phrase::new(["sixball-straight", "sixball-pyramid", "sixball-hexagon"][shape as usize])
}

pub(super) fn goal_phrase(goal: Goal) -> Phrase {
    match goal {
        Goal::ClearAll => Phrase::new("sixball-goal-clear"),
        Goal::Chain(links) => Phrase::new("sixball-goal-chain").with("links", links.get()),
        Goal::Make(shape) => Phrase::new("sixball-goal-make").with("shape", shape_name(shape)),
    }
}
