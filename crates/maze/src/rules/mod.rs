//! Mazes and the three ways to play with one, with no engine.

mod bot;
mod classic;
mod descent;
mod game;
mod generate;
mod maze;
mod pose;
mod tuning;
mod walk;
mod workshop;

pub use bot::Bot;
pub use classic::Classic;
pub use descent::{Descent, Floor, KEYS, Thing, Warden};
pub use game::{Action, Event, Labyrinth};
pub use generate::{BadSize, Generator, Plan};
pub use maze::{Cell, Maze, MazeError};
pub use pose::{Move, Pose};
pub use tuning::{Depths, Scoring, Tuning};
pub use walk::Walk;
pub use workshop::{Job, Recipe, Replay, Show, Task, Workshop};

type Random = rand::rngs::Xoshiro256PlusPlus;
