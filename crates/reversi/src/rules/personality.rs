//! Computer players that look only at the present board.

use masume_content::{Bounded, Fault, Format, Source};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Position, Random, Square, Stage};

type Weight = Bounded<-1000, 1000>;
type Percent = Bounded<0, 100>;

/// A computer player, named after an event of a Japanese school sports day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Personality {
    /// Wholly random
    Scavenger,
    /// Greedy for discs and very noisy
    Sprint,
    /// Follows the table of square values
    Gymnastics,
    /// Ignores discs early and grabs them late
    Relay,
    /// Balances the table against discs
    Cavalry,
}

impl Personality {
    /// All five, from the weakest.
    pub const ALL: [Self; 5] = [Self::Scavenger, Self::Sprint, Self::Gymnastics, Self::Relay, Self::Cavalry];

    /// Its name in files and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Scavenger => "scavenger",
            Self::Sprint => "sprint",
            Self::Gymnastics => "gymnastics",
            Self::Relay => "relay",
            Self::Cavalry => "cavalry",
        }
    }
}

/// What each part of a move counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    table: Weight,
    discs: Weight,
    noise: Bounded<0, 10_000>,
}

/// Other weights for one end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Spell {
    /// How much of the board it lasts for.
    percent: Percent,
    weights: Weights,
}

/// How one personality weighs its moves through a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    weights: Weights,
    early: Option<Spell>,
    late: Option<Spell>,
}

/// A legal move and its score, in parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The move.
    pub square: Square,
    /// The square's value, weighted.
    pub table: i32,
    /// The discs turned, weighted.
    pub discs: i32,
    /// The luck of the draw.
    pub noise: i32,
}

impl Candidate {
    /// The sum of the parts.
    pub fn score(&self) -> i32 {
        self.table + self.discs + self.noise
    }
}

impl Character {
    fn weights_at(&self, position: &Position) -> Weights {
        let filled = (100 * position.occupied().len()).checked_div(position.squares().len()).unwrap_or(0) as i32;
        let early = self.early.filter(|spell| filled < spell.percent.get());
        let late = self.late.filter(|spell| filled >= 100 - spell.percent.get());
        early.or(late).map_or(self.weights, |spell| spell.weights)
    }

    /// Scores each legal move, in reading order.
    pub fn candidates(
        &self,
        position: &Position,
        stage: &Stage,
        random: &mut Random,
    ) -> impl Iterator<Item = Candidate> {
        let weights = self.weights_at(position);
        position.legal_moves().iter().map(move |square| Candidate {
            square,
            table: weights.table.get() * stage.value(square),
            discs: weights.discs.get() * position.captures(square).all().len() as i32,
            noise: random.random_range(0..=weights.noise.get()),
        })
    }

    /// The move with the best score, or `None` to pass.
    pub fn choose(&self, position: &Position, stage: &Stage, random: &mut Random) -> Option<Square> {
        self.candidates(position, stage, random).max_by_key(Candidate::score).map(|best| best.square)
    }
}

/// The characters of all five personalities.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Personalities {
    scavenger: Character,
    sprint: Character,
    gymnastics: Character,
    relay: Character,
    cavalry: Character,
}

impl Personalities {
    /// The character of one of them.
    pub fn of(&self, personality: Personality) -> Character {
        match personality {
            Personality::Scavenger => self.scavenger,
            Personality::Sprint => self.sprint,
            Personality::Gymnastics => self.gymnastics,
            Personality::Relay => self.relay,
            Personality::Cavalry => self.cavalry,
        }
    }
}

impl Format for Personalities {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        source.toml()
    }
}
