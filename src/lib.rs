//! Masume: grid games in one Bevy program. This crate is the command line, the launcher and the list of games.

#[cfg(not(target_family = "wasm"))]
mod bench;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod games;
mod launcher;
#[cfg(not(target_family = "wasm"))]
mod tools;
#[cfg(target_family = "wasm")]
pub mod web;
#[cfg(not(target_family = "wasm"))]
mod window;

use bevy::prelude::*;

/// Adds every game and the launcher to an app that has the shell.
pub fn plugin(app: &mut App) {
    for game in &games::GAMES {
        (game.plugin)(app);
    }
    app.add_plugins(launcher::plugin);
}
