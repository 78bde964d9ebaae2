//! The asset files of the viewer.

use include_dir::{Dir, include_dir};
use masume_content::{Files, Pack, Slot, formats::Shader};

use crate::rules::{Preset, Recipe};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/terrain");

/// Every setting, as it is where a preset does not say otherwise.
pub const DEFAULTS: Slot<Recipe> = Slot::new("terrain/defaults.toml");

/// The presets.
pub const PRESETS: Slot<Preset> = Slot::new("terrain/presets/*.toml");

/// The shader of both views.
pub const SHADER: &str = "terrain/land.wgsl";

/// The built-in files and their slots.
pub fn pack() -> Pack {
    Pack::default().folder("terrain", &BUILT_IN).slot(DEFAULTS).slot(PRESETS).pattern::<Shader>(SHADER)
}

/// The recipe of the preset with this name.
pub fn recipe_of(name: &str, files: &Files) -> Option<Recipe> {
    Some(files.find(PRESETS, name)?.over(files.get(DEFAULTS)))
}

/// What a preset is checked against.
pub(crate) fn builtin_defaults() -> Option<&'static [u8]> {
    BUILT_IN.get_file("defaults.toml").map(include_dir::File::contents)
}
