//! The Bevy plugin: input to actions, events to pictures.

mod balls;
mod commentary;
mod controls;
mod game;
mod input;
mod layers;
mod options;
mod panels;
mod pictures;
pub mod scene;
mod wells;

use bevy::prelude::*;
use masume_shell::prelude::*;

use crate::rules::Sixball;

const SCREEN: Screen = Sixball::DESCRIPTOR.screen();

/// What is drawn over what.
mod z {
    pub const WELLS: f32 = 0.0;
    pub const PANELS: f32 = 1.0;
    pub const LAYERS: f32 = 2.0;
}

/// Adds the six-ball puzzle to an app that has the shell.
pub fn plugin(app: &mut App) {
    app.add_game::<Sixball>().add_plugins((
        input::plugin,
        wells::plugin,
        panels::plugin,
        commentary::plugin,
        layers::plugin,
    ));
}

fn accent(look: &Look) -> Color {
    look.accent_of(Sixball::DESCRIPTOR.id)
}
