//! Mazes and walking them, with no engine.

mod explorer;
mod generate;
mod maze;

pub use explorer::{Explorer, Move};
pub use generate::{BadSize, Generator, Plan};
pub use maze::{Cell, Maze, MazeError};
