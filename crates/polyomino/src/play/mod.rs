//! The Bevy plugin: input to actions, events to pictures.

mod art;
mod boss;
mod commentary;
mod controls;
mod editor;
mod effects;
mod game;
mod hand;
mod keys;
mod layers;
mod meters;
mod options;
mod pads;
mod pictures;
mod roulette;
pub mod scene;
mod zen;

use bevy::prelude::*;
use masume_shell::prelude::*;

use crate::rules::Polyomino;

const SCREEN: Screen = Polyomino::DESCRIPTOR.screen();

/// What is drawn over what.
mod z {
    pub const PIECES: f32 = 0.0;
    pub const METERS: f32 = 1.0;
    pub const ROULETTE: f32 = 2.0;
    pub const LAYERS: f32 = 3.0;
    pub const MOTES: f32 = 4.0;
}

/// Adds the polyomino battler to an app that has the shell.
pub fn plugin(app: &mut App) {
    app.add_game::<Polyomino>().add_plugins(scene::plugin);
    app.add_plugins((hand::plugin, keys::plugin, boss::plugin, pads::plugin, meters::plugin, roulette::plugin));
    app.add_plugins((zen::plugin, editor::plugin, effects::plugin, commentary::plugin, layers::plugin));
}
