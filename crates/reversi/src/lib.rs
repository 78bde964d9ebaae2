//! Four-colour reversi: Othello for up to four, where a third colour can close a line.
//!
//! [`rules`] is the game and its computer players, [`tool`] its headless commands, and `play` the Bevy
//! plugin, behind the default `plugin` feature.

pub mod assets;
#[cfg(feature = "plugin")]
pub mod play;
pub mod rules;
#[cfg(not(target_family = "wasm"))]
pub mod tool;
