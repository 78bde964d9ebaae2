//! `computers.toml`. Its comments say what each number does.

use masume_content::{Bounded, Fault, Format, Source, tables};
use serde::{Deserialize, Serialize};

type Weight = Bounded<-10_000, 10_000>;

/// A computer player, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Joins colours, slowly and with mistakes
    #[value(name = "1")]
    One,
    /// Builds shapes, one piece at a time
    #[value(name = "2")]
    Two,
    /// Builds shapes, with the next piece in mind
    #[value(name = "3")]
    Three,
    /// Builds shapes, with both next pieces in mind
    #[value(name = "4")]
    Four,
    /// A yardstick: takes what is best right now
    Greedy,
    /// A yardstick: drops anywhere
    Random,
}

impl Level {
    /// The levels that people play against, from the weakest.
    pub const RIVALS: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];
}

tables! {
    pub(super) struct Pace {
        pause_ticks: Bounded<1, 600>,
        move_ticks: Bounded<1, 600>,
    }
    pub(super) struct Weights {
        garbage: Weight,
        cleared: Weight,
        touching: Weight,
        height: Weight,
        danger: Weight,
        begun: [Weight; 3],
        support_percent: Bounded<0, 1000>,
        crowded_percent: Bounded<0, 100>,
    }
}

/// How one computer player thinks and moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub(super) pace: Pace,
    pub(super) pieces_ahead: Bounded<1, 3>,
    pub(super) breadth: Bounded<1, 32>,
    pub(super) noise: Bounded<0, 10_000_000>,
    pub(super) weights: Weights,
}

impl Style {
    /// The same player at the pace of `other`.
    #[must_use]
    pub fn at_the_pace_of(self, other: Self) -> Self {
        Self { pace: other.pace, ..self }
    }
}

/// The styles of all the computer players.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Styles {
    level_1: Style,
    level_2: Style,
    level_3: Style,
    level_4: Style,
    greedy: Style,
    random: Style,
}

impl Styles {
    /// The style of one of them.
    pub fn of(&self, level: Level) -> Style {
        [self.level_1, self.level_2, self.level_3, self.level_4, self.greedy, self.random][level as usize]
    }
}

impl Format for Styles {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        source.toml()
    }
}
