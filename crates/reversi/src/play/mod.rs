//! The Bevy plugin: input to actions, events to pictures.

mod board;
mod commentary;
mod cursor;
mod discs;
mod game;
mod guides;
mod input;
mod layers;
mod options;
mod pictures;
mod portrait;
mod seats;

use bevy::prelude::*;
pub use board::Geometry;
use masume_shell::prelude::*;

use crate::rules::Reversi;

const SCREEN: Screen = Reversi::DESCRIPTOR.screen();

/// What is drawn over what.
mod z {
    pub const BOARD: f32 = 0.0;
    pub const LAST_MOVE: f32 = 1.0;
    pub const DISCS: f32 = 2.0;
    pub const MOVING_DISCS: f32 = 3.0;
    pub const GUIDES: f32 = 4.0;
    pub const LAYERS: f32 = 5.0;
    pub const CURSOR: f32 = 6.0;
}

/// Adds reversi to an app that has the shell.
pub fn plugin(app: &mut App) {
    app.add_game::<Reversi>();
    app.add_plugins((input::plugin, board::plugin, discs::plugin, guides::plugin, cursor::plugin));
    app.add_plugins((seats::plugin, commentary::plugin, layers::plugin));
}
