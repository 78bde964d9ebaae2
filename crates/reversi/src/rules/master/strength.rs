//! How hard the search tries.

use serde::{Deserialize, Serialize};

/// A fixed effort for a [`Search`](super::Search), so that it plays the same on a fast machine and a slow one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// Weighs its four likeliest moves
    Apprentice,
    /// Weighs its sixteen likeliest moves
    Expert,
    /// Looks several rounds ahead, and plays the end exactly
    Master,
}

impl Strength {
    /// All three, from the weakest.
    pub const ALL: [Self; 3] = [Self::Apprentice, Self::Expert, Self::Master];

    /// Its name in files and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Apprentice => "apprentice",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }

    /// The units of effort that it gives a move.
    pub const fn effort(self) -> u32 {
        match self {
            Self::Apprentice => 4,
            Self::Expert => 16,
            Self::Master => 50_000,
        }
    }
}
