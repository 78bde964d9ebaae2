//! The game itself and its computer players. Nothing here knows the engine, a clock or a float.

mod board;
mod cells;
mod computer;
mod game;
mod judge;
mod moves;
mod piece;
mod puzzle;
mod rolls;
mod settle;
mod tuning;
mod versus;
mod well;

pub use board::{Board, Colour};
pub use cells::Cells;
pub use computer::{Computer, Level, Style, Styles, rank_drops};
pub use game::{Bot, Mode, Sixball};
pub use judge::{Judgement, Resolution, Shape};
pub use moves::{Action, Event, Move};
pub use piece::{Landing, Piece, Pose, Trio};
pub use puzzle::{Goal, Problem, Puzzle};
pub use rolls::{Roll, Stride, rolls};
pub use settle::Side;
pub use tuning::Tuning;
pub use versus::Versus;
pub use well::{Garbage, Phase, Tally, Well};

/// The generator behind every random choice. It gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The ticks in a second.
pub const SECOND: u32 = 60;

/// The well, with the headroom in which pieces and garbage appear.
pub const WELL: masume_grid::Honeycomb = masume_grid::Honeycomb { width: 10, rows: 24 };

/// The rows under the limit line.
pub const SAFE_ROWS: i32 = 12;
