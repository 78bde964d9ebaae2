//! Masume: grid games in one Bevy program. This crate is the command line, the launcher and the list of games.

mod bench;
pub mod cli;
pub mod games;
mod launcher;
mod window;

use bevy::prelude::*;

/// Adds every game and the launcher to an app that has the shell.
pub fn plugin(app: &mut App) {
    for game in &games::GAMES {
        (game.plugin)(app);
    }
    app.add_plugins(launcher::plugin);
}
