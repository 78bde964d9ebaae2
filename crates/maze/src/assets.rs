//! The asset files of this game.

use include_dir::{Dir, include_dir};
use masume_content::{
    Pack, Slot,
    formats::{Picture, Shader},
};

use crate::{
    ascii::Characters,
    looks::{Looks, Surface},
    rules::{Maze, Tuning},
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/maze");

/// Scoring, and the floors of Descent.
pub const TUNING: Slot<Tuning> = Slot::new("maze/tuning.toml");

/// Stone, light and fog.
pub const LOOKS: Slot<Looks> = Slot::new("maze/looks.toml");

/// What the ASCII view is drawn with.
pub const CHARACTERS: Slot<Characters> = Slot::new("maze/ascii.toml");

/// Drawn mazes.
pub const MAZES: Slot<Maze> = Slot::new("maze/mazes/*.txt");

/// Images in place of the textures that [`LOOKS`] describes.
pub const TEXTURES: Slot<Picture> = Slot::new("maze/textures/*.png");

/// The shader of the 3D view.
pub const SHADER: &str = "maze/dungeon.wgsl";

/// The built-in files and their slots.
pub fn pack() -> Pack {
    let pack = Pack::default().folder("maze", &BUILT_IN).slot(TUNING).slot(LOOKS).slot(CHARACTERS).slot(MAZES);
    // One slot a name, so that a misspelt image is reported and not ignored.
    let with_texture = |pack: Pack, surface: Surface| pack.pattern::<Picture>(&TEXTURES.path(surface.id()));
    Surface::ALL.into_iter().fold(pack, with_texture).pattern::<Shader>(SHADER)
}
