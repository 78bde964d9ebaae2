//! Polyomino battler: kill minions with one stroke each, and cut down a boss whose every fragment attacks by itself.
//!
//! [`rules`] is the game and its bot, [`tool`] its headless commands, and `play` the Bevy plugin, behind the
//! default `plugin` feature.

pub mod assets;
#[cfg(feature = "plugin")]
pub mod play;
pub mod rules;
#[cfg(not(target_family = "wasm"))]
pub mod tool;
