//! The game itself and its computer players. Nothing here knows the engine, a clock or a float.

mod game;
mod notation;
mod personality;
mod player;
mod position;
mod square;
mod stage;

pub use game::{Action, Event, Phase, Refusal, Reversi, Seat};
pub use notation::NotationError;
pub use personality::{Candidate, Character, Occupant, Personalities, Personality, Weights};
pub use player::{Player, PlayerCount};
pub use position::{Captures, Cell, Position};
pub use square::{Square, Squares};
pub use stage::Stage;

/// The generator behind every random choice. It gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
