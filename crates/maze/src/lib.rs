//! Mazes: six generators, drawn mazes, and the rules of walking one with a map that fills in.
//!
//! ```
//! use masume_grid::Size;
//! use masume_maze::rules::{Generator, Plan};
//!
//! let maze = Plan::new(Generator::Wilson, Size::new(21, 11))?.generate(7);
//! assert_eq!(maze.shortest_route().and_then(|route| route.last().copied()), Some(maze.goal()));
//! # Ok::<(), masume_maze::rules::BadSize>(())
//! ```

pub mod rules;
