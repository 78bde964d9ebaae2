//! The Bevy plugin: input to actions, events to pictures.

mod bench;
mod chart;
mod commentary;
mod controls;
mod dungeon;
mod gait;
mod game;
mod hud;
mod input;
mod landmarks;
mod layers;
mod options;
mod pictures;
pub mod scene;
mod terminal;

use bevy::prelude::*;
use masume_shell::prelude::*;

use crate::rules::{KEYS, Labyrinth};

const SCREEN: Screen = Labyrinth::DESCRIPTOR.screen();

/// The colour and sign of each key, and of its gates.
const KEY_SUITS: [Suit; KEYS as usize] = [Suit::Yellow, Suit::Blue, Suit::Red];

/// What is drawn over what.
mod z {
    pub const STAGE: f32 = 0.0;
    pub const HUD: f32 = 1.0;
    pub const MAP: f32 = 2.0;
    pub const LAYERS: f32 = 3.0;
    pub const MARKERS: f32 = 4.0;
}

/// Adds the maze to an app that has the shell.
pub fn plugin(app: &mut App) {
    app.add_game::<Labyrinth>();
    app.add_plugins((scene::plugin, input::plugin, gait::plugin, commentary::plugin, bench::plugin));
    app.add_plugins((dungeon::plugin, terminal::plugin, hud::plugin, layers::plugin));
}

fn accent(look: &Look) -> Color {
    look.accent_of(Labyrinth::DESCRIPTOR.id)
}

/// A cell's place on the ground, with `y` to the south.
fn middle_of(pos: masume_grid::Pos) -> Vec2 {
    Vec2::new(pos.x as f32, pos.y as f32)
}
