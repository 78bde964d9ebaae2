//! The asset files of this game.

use include_dir::{Dir, include_dir};
use masume_content::{Pack, Slot};

use crate::rules::{Problem, Styles, Tuning};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/sixball");

/// Speeds, scoring and garbage.
pub const TUNING: Slot<Tuning> = Slot::new("sixball/tuning.toml");

/// How the computer players think, and how fast they move.
pub const COMPUTERS: Slot<Styles> = Slot::new("sixball/computers.toml");

/// The puzzles, which are met in order of name.
pub const PUZZLES: Slot<Problem> = Slot::new("sixball/puzzles/*.toml");

/// The built-in files and their slots.
pub fn pack() -> Pack {
    Pack::default().folder("sixball", &BUILT_IN).slot(TUNING).slot(COMPUTERS).slot(PUZZLES)
}
