//! The asset files of this game.

use include_dir::{Dir, include_dir};
use masume_content::{Pack, Slot};

use crate::rules::{Drawing, Tuning};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/polyomino");

/// Every number in the rules.
pub const TUNING: Slot<Tuning> = Slot::new("polyomino/tuning.toml");

/// The bosses of the campaign, which are met in order of name.
pub const BOSSES: Slot<Drawing> = Slot::new("polyomino/bosses/*.txt");

/// The boss that teaches the game.
pub const TUTORIAL: &str = "01-pebble";

/// Whether the boss `id` comes with the game, and so has a name and a lesson in each language.
pub fn is_built_in_boss(id: &str) -> bool {
    BUILT_IN.contains(format!("bosses/{id}.txt"))
}

/// The built-in files and their slots.
pub fn pack() -> Pack {
    Pack::default().folder("polyomino", &BUILT_IN).slot(TUNING).slot(BOSSES)
}
