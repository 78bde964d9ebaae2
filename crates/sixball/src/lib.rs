//! Six-ball puzzle: triangles of balls fall into a honeycomb well, and six of a colour clear.
//!
//! [`rules`] is the game and its computer players, [`tool`] its headless commands, and `play` the Bevy
//! plugin, behind the default `plugin` feature.

pub mod assets;
#[cfg(feature = "plugin")]
pub mod play;
pub mod rules;
#[cfg(not(target_family = "wasm"))]
pub mod tool;
