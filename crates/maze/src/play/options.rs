//! The set-up screen's questions, and the tables of records that the answers lead to.

use masume_shell::{assets::Shelf, prelude::*};

use crate::{
    assets::{MAZES, TUNING},
    rules::{Classic, Descent, Generator, Labyrinth, Maze, Recipe, Workshop},
};

pub(super) const MODE: &str = "mode";
const MAZE: &str = "maze";
const SIZE: &str = "size";
const LOOPS: &str = "loops";

const CLASSIC: &str = "classic";
pub(super) const DESCENT: &str = "descent";
pub(super) const WORKSHOP: &str = "workshop";

pub(super) const SIDES: [u8; 13] = [7, 11, 15, 21, 25, 31, 41, 51, 61, 75, 101, 151, 201];
pub(super) const BRAIDS: [u8; 3] = [0, 40, 100];
/// Before the name of a file among the answers, so that one called `dig` is not taken for the generator.
const DRAWN: &str = "file:";
pub(super) const SHELF: Shelf<Maze> = Shelf { slot: MAZES, prefix: "mine-", name: "maze-mine", saved: "maze-saved" };

pub(super) fn questions(files: &Files, answered: &Options) -> Vec<Question> {
    let explained = |id: &str| Choice::explained(id, &id[..2], format!("maze-{id}"));
    let mut questions =
        vec![Labyrinth::DESCRIPTOR.question(MODE, [CLASSIC, DESCENT, WORKSHOP].map(explained).into(), CLASSIC)];
    if answered.get(MODE) != CLASSIC {
        return questions;
    }
    let drawn = SHELF.all(files).map(|(name, maze)| Choice {
        about: Some(Phrase::new("maze-drawn-about").with("size", maze.cells().size().to_string())),
        ..Choice::new(&format!("{DRAWN}{name}"), drawn_name(name))
    });
    let usual = Recipe::default();
    let mazes = Generator::ALL.into_iter().map(|generator| explained(generator.id())).chain(drawn);
    questions.push(Labyrinth::DESCRIPTOR.question(MAZE, mazes.collect(), usual.generator.id()));
    if !answered.get(MAZE).starts_with(DRAWN) {
        let sizes = SIDES.map(|side| Choice::new(&side.to_string(), size_name(side)));
        questions.push(Labyrinth::DESCRIPTOR.question(SIZE, sizes.into(), &usual.side.to_string()));
        questions.push(Labyrinth::DESCRIPTOR.question(
            LOOPS,
            BRAIDS.map(|percent| Choice::new(&percent.to_string(), loops_name(percent))).into(),
            "0",
        ));
    }
    questions
}

pub(super) fn start(options: &Options, seed: u64, files: &Files) -> Labyrinth {
    let tuning = files.get(TUNING);
    let drawn = options.get(MAZE).strip_prefix(DRAWN).and_then(|name| files.find(MAZES, name));
    match (options.get(MODE), drawn) {
        (DESCENT, _) => Labyrinth::Descent(Descent::new(tuning.descent, seed)),
        (WORKSHOP, _) => Labyrinth::Workshop(Workshop::new(seed)),
        (_, Some(maze)) => Labyrinth::Classic(Classic::drawn(maze.clone(), tuning.classic)),
        (_, None) => Labyrinth::Classic(Classic::new(generate(options, seed), tuning.classic)),
    }
}

fn generate(options: &Options, seed: u64) -> Maze {
    let usual = Recipe::default();
    let recipe = Recipe {
        generator: Generator::ALL
            .into_iter()
            .find(|generator| generator.id() == options.get(MAZE))
            .unwrap_or(usual.generator),
        side: options.get(SIZE).parse().unwrap_or(usual.side),
        braid_percent: options.get(LOOPS).parse().unwrap_or(usual.braid_percent),
    };
    recipe.plan().expect("every size on offer can be built").generate(seed)
}

/// Generated mazes of one size share a table, since a score is measured against the maze's own shortest route.
pub(super) fn table(options: &Options) -> Option<String> {
    match options.get(MODE) {
        WORKSHOP => None,
        DESCENT => Some(DESCENT.to_owned()),
        _ if options.get(MAZE).starts_with(DRAWN) => Some(options.get(MAZE).to_owned()),
        _ => Some(options.get(SIZE).to_owned()),
    }
}

pub(super) fn table_name(table: &str) -> Phrase {
    match table.strip_prefix(DRAWN).map(drawn_name).or_else(|| table.parse().ok().map(size_name)) {
        Some(maze) => Phrase::new("maze-table-classic").with("maze", maze),
        None => Phrase::new("maze-descent"),
    }
}

pub(super) fn size_name(side: u8) -> Phrase {
    format!("{side}×{side}").into()
}

pub(super) fn loops_name(percent: u8) -> Phrase {
    Phrase::new(format!("maze-loops-{percent}"))
}

pub(super) fn drawn_name(name: &str) -> Phrase {
    SHELF.name_of(name, ["cloister", "spiral"].contains(&name).then(|| format!("maze-drawn-{name}")))
}
