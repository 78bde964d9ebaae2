//! The rules by example, by property, against plain slow versions, and by simulation.

mod balance;
mod battle;
mod boss;
mod damage;
mod fuzzing;
mod strokes;

use masume_content::{Files, Format, Library, Source};
use masume_grid::Pos;
use masume_polyomino::{
    assets,
    rules::{Colour, Difficulty, Drawing, Minion, Numbers, Tuning},
};

fn builtin() -> Files {
    let mut library = Library::default();
    library.add(assets::pack());
    library.builtin().clone()
}

/// The numbers at `difficulty`, with `changes` laid over the built-in file.
fn tuned(difficulty: Difficulty, changes: &str) -> Result<Numbers, String> {
    let builtin = assets::pack().builtin_source("polyomino/tuning.toml").map(|source| source.bytes);
    let tuning = Tuning::read(&Source { path: "tuning.toml", bytes: changes.as_bytes(), builtin });
    tuning.map(|tuning| tuning.at(difficulty)).map_err(|faults| faults[0].to_string())
}

fn drawing(rows: &str) -> Drawing {
    rows.replace('/', "\n").try_into().unwrap()
}

fn cells(pairs: &[(i32, i32)]) -> Vec<Pos> {
    pairs.iter().map(|&(x, y)| Pos::new(x, y)).collect()
}

/// A minion along `path`, coloured by the letters of `colours`.
fn minion(path: &[(i32, i32)], colours: &str) -> Minion {
    let colours = colours.chars().map(|letter| Colour::ALL["RGB".find(letter).unwrap()]);
    cells(path).into_iter().zip(colours).collect::<Vec<_>>().try_into().unwrap()
}
