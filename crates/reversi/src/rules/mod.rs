//! The game itself and its computer players. Nothing here knows the engine or a clock.
//!
//! Only Master uses floats, and only the operations that IEEE 754 rounds the same way everywhere.

mod balance;
mod bonus;
mod endgame;
mod game;
mod judgement;
mod master;
mod notation;
mod personality;
mod player;
mod position;
mod shape;
mod square;
mod stage;

pub use bonus::Bonus;
pub use endgame::{Solution, Unsolvable, solve};
pub use game::{
    Action, Edit, Editor, Event, Occupant, Phase, Refusal, Reversi, Review, Seat, Symmetry, Transcript, TranscriptError,
};
pub use judgement::Slip;
pub use master::{Rated, Report, Search, Strength, learn};
pub use notation::NotationError;
pub use personality::{Candidate, Character, Personalities, Personality, Weights};
pub use player::{Player, PlayerCount};
pub use position::{Captures, Cell, Position};
pub use square::{Square, Squares};
pub use stage::Stage;

/// The generator behind every random choice. It gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
