//! The rules by example, by property, against a plain slow version, and by computers playing.

mod computers;
mod damage;
mod fuzzing;
mod judging;
mod plain;
mod properties;
mod puzzles;
mod settling;
mod wells;

use masume_content::{Files, Format, Library, Source};
use masume_sixball::{
    assets,
    rules::{Board, Tuning},
};

fn builtin() -> Files {
    let mut library = Library::default();
    library.add(assets::pack());
    library.builtin().clone()
}

/// The tuning with `changes` laid over the built-in file.
fn tuned(changes: &str) -> Tuning {
    let builtin = assets::pack().builtin_source("sixball/tuning.toml").map(|source| source.bytes);
    Tuning::read(&Source { path: "tuning.toml", bytes: changes.as_bytes(), builtin }).unwrap()
}

/// A board from its rows, top first and joined by `/`. Each is filled up with empty cells.
fn board(rows: &str) -> Board {
    let lines: Vec<String> =
        rows.split('/').rev().enumerate().map(|(row, line)| format!("{line:.<width$}", width = 10 - row % 2)).collect();
    lines.into_iter().rev().collect::<Vec<_>>().join("\n").parse().unwrap()
}
