//! Any computer player, by the name that the command line gives it.

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use clap::{ValueEnum, builder::PossibleValue};
use rand::RngExt;

use crate::rules::{Bonus, Occupant, Personalities, Position, Random, Search, Square, Stage};

/// The effort between two looks at the clock: well under a millisecond.
const SLICE: u32 = 16;

/// Any occupant of a seat but a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer(Occupant);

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
        self.0.id()
    }

    /// Its move, or `None` to pass.
    pub(super) fn choose(self, position: &Position, table: &Table, random: &mut Random) -> Option<Square> {
        let strength = match self.0 {
            Occupant::Person => unreachable!("a computer is never a person"),
            Occupant::Computer(personality) => {
                return table.personalities.of(personality).choose(position, table.stage, random);
            }
            Occupant::Master(_) if position.legal_moves().len() <= 1 => return position.legal_moves().iter().next(),
            Occupant::Master(strength) => strength,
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
        static ALL: LazyLock<Vec<Computer>> =
            LazyLock::new(|| Occupant::all().filter(|&occupant| occupant != Occupant::Person).map(Computer).collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self.0 {
            Occupant::Person => None,
            Occupant::Computer(personality) => personality.to_possible_value(),
            Occupant::Master(strength) => strength.to_possible_value(),
        }
    }
}
