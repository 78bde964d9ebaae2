//! The asset files of this game.

use include_dir::{Dir, include_dir};
use masume_content::{Files, Pack, Slot, formats::Picture};

use crate::rules::{Occupant, Personalities, Position, Stage};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/reversi");

/// One file a stage. Its name is the stage's id.
pub const STAGES: Slot<Stage> = Slot::new("reversi/stages/*.toml");

/// The weights of the computer players.
pub const PERSONALITIES: Slot<Personalities> = Slot::new("reversi/personalities.toml");

/// Images in place of the drawn portraits, named after a computer player or `person`.
pub const PORTRAITS: Slot<Picture> = Slot::new("reversi/portraits/*.png");

/// The stage that is played unless another is chosen.
pub const STANDARD_STAGE: &str = "moon";

/// The stage that is Othello.
pub const OTHELLO_STAGE: &str = "classic";

/// Whether the stage `id` comes with the game, and so has a name in each language.
pub fn is_built_in_stage(id: &str) -> bool {
    BUILT_IN.contains(format!("stages/{id}.toml"))
}

/// The stage among `files` that begins at `start`, with its id.
pub fn stage_starting_at(files: &Files, start: Position) -> Option<(&str, &Stage)> {
    files.all(STAGES).find(|(_, stage)| stage.start() == start)
}

/// The built-in files and their slots.
pub fn pack() -> Pack {
    let pack = Pack::default().folder("reversi", &BUILT_IN).slot(STAGES).slot(PERSONALITIES);
    // One slot a name, so that a misspelt portrait is reported and not ignored.
    Occupant::all().fold(pack, |pack, occupant| pack.pattern::<Picture>(&PORTRAITS.path(occupant.id())))
}
