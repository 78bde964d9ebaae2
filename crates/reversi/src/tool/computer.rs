//! Any computer player, by the name that the command line gives it.

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use clap::{ValueEnum, builder::PossibleValue};
use rand::RngExt;

use crate::rules::{Bonus, Personalities, Personality, Position, Random, Search, Square, Stage, Strength};

/// The effort between two looks at the clock: well under a millisecond.
const SLICE: u32 = 16;

/// A personality, or the search at one of its strengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    /// One that looks only at the present board.
    Personality(Personality),
    /// One that looks ahead.
    Search(Strength),
}

/// What the computers of one game go by.
pub(super) struct Table<'a> {
    pub stage: &'a Stage,
    pub bonus: Bonus,
    pub personalities: &'a Personalities,
    /// How long a search takes for a move, in place of its strength's effort.
    pub ms: Option<u32>,
}

impl Computer {
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Personality(personality) => personality.id(),
            Self::Search(strength) => strength.id(),
        }
    }

    /// Its move, or `None` to pass.
    pub(super) fn choose(self, position: &Position, table: &Table, random: &mut Random) -> Option<Square> {
        let strength = match self {
            Self::Personality(personality) => {
                return table.personalities.of(personality).choose(position, table.stage, random);
            }
            Self::Search(_) if position.legal_moves().len() <= 1 => return position.legal_moves().iter().next(),
            Self::Search(strength) => strength,
        };
        let started = Instant::now();
        let mut search = Search::new(*position, table.bonus, random.random());
        match table.ms {
            None => search.work(strength.effort()),
            Some(ms) => {
                // The rest of the time is for the last slice, and for freeing the tree.
                let time = Duration::from_millis(ms.into()).mul_f32(0.98);
                while !search.is_settled() && started.elapsed() < time {
                    search.work(SLICE);
                }
            }
        }
        search.report().best
    }
}

impl ValueEnum for Computer {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Computer>> = LazyLock::new(|| {
            Personality::ALL.map(Computer::Personality).into_iter().chain(Strength::ALL.map(Computer::Search)).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Personality(personality) => personality.to_possible_value(),
            Self::Search(strength) => strength.to_possible_value(),
        }
    }
}
