//! A first-person maze: find the way out, one cell and one quarter-turn at a time.
//!
//! [`rules`] is the generators and the game, [`ascii`] its view in characters, [`tool`] its headless commands,
//! and `play` the Bevy plugin, behind the default `plugin` feature.
//!
//! ```
//! use masume_grid::Size;
//! use masume_maze::rules::{Generator, Plan};
//!
//! let maze = Plan::new(Generator::Wilson, Size::new(21, 11))?.generate(7);
//! assert_eq!(maze.shortest_route().and_then(|route| route.last().copied()), Some(maze.goal()));
//! # Ok::<(), masume_maze::rules::BadSize>(())
//! ```

pub mod ascii;
pub mod assets;
pub mod looks;
#[cfg(feature = "plugin")]
pub mod play;
pub mod rules;
#[cfg(not(target_family = "wasm"))]
pub mod tool;
