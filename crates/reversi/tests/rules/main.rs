//! The rules by example, by property, and against a plain slow version.

mod bonus;
mod commands;
mod damage;
mod examples;
mod fuzzing;
mod game;
mod personalities;
mod plain;
mod properties;
mod search;
mod solving;
mod stages;

use masume_content::{Files, Library};
use masume_reversi::{assets, rules::Position};

fn builtin() -> Files {
    let mut library = Library::default();
    library.add(assets::pack());
    library.builtin().clone()
}

fn position(line: &str) -> Position {
    line.parse().unwrap()
}
