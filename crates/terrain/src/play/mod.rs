//! The Bevy plugin: the settings become lands, and the lands become a picture.

mod camera;
mod controls;
mod dialogs;
mod game;
mod ground;
mod importing;
mod layers;
mod making;
mod panel;
mod pictures;
mod scenery;
mod status;

use bevy::prelude::*;
pub use camera::{Mode, Rig};
pub use making::{Made, Tract};
use masume_shell::{assets::Shelf, prelude::*};

use crate::{
    assets::PRESETS,
    rules::{Preset, Terrain},
};

const SCREEN: Screen = Terrain::DESCRIPTOR.screen();
const SHELF: Shelf<Preset> = Shelf { slot: PRESETS, prefix: "mine-", name: "terrain-mine", saved: "terrain-saved" };

/// Adds the terrain viewer to an app that has the shell.
pub fn plugin(app: &mut App) {
    app.add_game::<Terrain>();
    app.add_plugins((
        controls::plugin,
        importing::plugin,
        making::plugin,
        camera::plugin,
        scenery::plugin,
        layers::plugin,
    ));
    app.add_plugins((panel::plugin, dialogs::plugin, status::plugin));
}

fn preset_name(name: &str) -> Phrase {
    const BUILT_IN: [&str; 8] =
        ["archipelago", "asteroids", "canyon", "caves", "coastline", "island", "mountains", "volcano"];
    SHELF.name_of(name, BUILT_IN.contains(&name).then(|| format!("terrain-preset-{name}")))
}

fn algorithm_name(algorithm: crate::rules::Algorithm) -> Phrase {
    Phrase::new(format!("terrain-algorithm-{}", algorithm.id()))
}

fn stage_name(stage: crate::rules::Stage) -> Phrase {
    Phrase::new(format!("terrain-stage-{}", stage.id()))
}

/// A colour whose parts run to 255.
fn colour_from([red, green, blue]: [f32; 3]) -> Color {
    Color::srgb(red / 255.0, green / 255.0, blue / 255.0)
}
