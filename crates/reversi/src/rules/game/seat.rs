//! Who plays.

use serde::{Deserialize, Serialize};

use crate::rules::{Character, Personalities, Personality, Strength};

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// Somebody at the machine.
    Person,
    /// One of the personalities.
    Computer(Personality),
    /// Master, at one of its strengths.
    Master(Strength),
}

impl Occupant {
    /// A person, then each computer from the weakest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        [Self::Person].into_iter().chain(Personality::ALL.map(Self::Computer)).chain(Strength::ALL.map(Self::Master))
    }

    /// Its name in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Computer(personality) => personality.id(),
            Self::Master(strength) => strength.id(),
        }
    }
}

/// Who makes one player's moves, with all that they need for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Moves arrive as [`Action::Place`](super::Action::Place).
    Person,
    /// Moves come with the ticks, chosen by this character.
    Computer(Personality, Character),
    /// Moves arrive as [`Action::Decide`](super::Action::Decide).
    Master(Strength),
}

impl Seat {
    /// The seat of `occupant`, who plays by `personalities` if one of them.
    pub fn new(occupant: Occupant, personalities: &Personalities) -> Self {
        match occupant {
            Occupant::Person => Self::Person,
            Occupant::Computer(personality) => Self::Computer(personality, personalities.of(personality)),
            Occupant::Master(strength) => Self::Master(strength),
        }
    }

    /// Who sits here.
    pub fn occupant(self) -> Occupant {
        match self {
            Self::Person => Occupant::Person,
            Self::Computer(personality, _) => Occupant::Computer(personality),
            Self::Master(strength) => Occupant::Master(strength),
        }
    }
}
