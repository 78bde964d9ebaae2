//! The Bevy plugin: input to actions, events to pictures.

mod advice;
mod board;
mod commentary;
mod cursor;
mod discs;
mod editor;
mod game;
mod guides;
mod input;
mod interval;
mod layers;
mod options;
mod pictures;
mod portrait;
mod review;
mod seats;
mod thinking;

use bevy::prelude::*;
pub use board::Geometry;
use masume_shell::{prelude::*, ui::SidePanel};

pub use thinking::{Findings, Thoughts};

use crate::rules::{Phase, Reversi};

const SCREEN: Screen = Reversi::DESCRIPTOR.screen();

/// What is drawn over what.
mod z {
    pub const BOARD: f32 = 0.0;
    pub const LAST_MOVE: f32 = 1.0;
    pub const DISCS: f32 = 2.0;
    pub const MOVING_DISCS: f32 = 3.0;
    pub const GUIDES: f32 = 4.0;
    pub const ADVICE: f32 = 4.5;
    pub const LAYERS: f32 = 5.0;
    pub const CURSOR: f32 = 6.0;
}

/// Adds reversi to an app that has the shell.
pub fn plugin(app: &mut App) {
    app.add_game::<Reversi>();
    app.add_plugins((input::plugin, board::plugin, discs::plugin, guides::plugin, cursor::plugin));
    app.add_plugins((seats::plugin, commentary::plugin, interval::plugin, layers::plugin));
    app.add_plugins((thinking::plugin, advice::plugin, review::plugin, editor::plugin));
    app.add_systems(Update, make_room.in_set(GameSystems::React).run_if(in_state(SCREEN)));
}

fn make_room(game: Res<Playing<Reversi>>, interval: Res<interval::Interval>, mut panel: ResMut<SidePanel>) {
    panel.is_open = game.phase() == Phase::Aside || interval.is_shown(&game);
}
