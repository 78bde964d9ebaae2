//! Square and hex grids: positions, directions, storage, components, outlines, routes and the text notation that all games read.
//! Their editors share its undo stack too.
//!
//! In a square grid, `x` grows to the right and `y` grows downward, as in a text file.
//!
//! ```
//! use masume_grid::{Direction, Grid, Pos, Size};
//!
//! let walls = Grid::parse("..#\n...", Size::new(8, 8), &[('.', false), ('#', true)])?;
//! let to_the_east: Vec<bool> = walls.ray(Pos::new(0, 0), Direction::East).map(|pos| walls[pos]).collect();
//! assert_eq!(to_the_east, [false, true]);
//! # Ok::<(), masume_grid::TextError>(())
//! ```

mod components;
mod direction;
mod grid;
mod hex;
mod outline;
mod pos;
mod route;
mod search;
mod size;
mod text;
mod undo;

pub use components::{Component, Components};
pub use direction::Direction;
pub use grid::Grid;
pub use hex::{Hex, HexDirection, Honeycomb};
pub use outline::Corners;
pub use pos::Pos;
pub use route::Search;
pub use search::groups;
pub use size::Size;
pub use text::{Row, TextError, TextErrorKind, place_in_text};
pub use undo::UndoStack;
