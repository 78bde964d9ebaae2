//! Runs an exact solver beside the tree, when the end is near enough for the effort spent.

use std::cmp::Ordering;

use super::outlook::{ByPlayer, Outlook};
use crate::rules::{
    Bonus, Position, Square,
    endgame::{MaxN, Solver},
};

/// The positions that each solver visits in about the time of one unit of effort.
const DUEL_NODES_A_UNIT: u64 = 40;
const MAX_N_NODES_A_UNIT: u64 = 20;

/// The tree has at least this effort first, so that it can choose between moves that prove equal.
const LEAST_HEAD_START: u64 = 200;

/// The effort after which a proof of `turn` is worth starting: a fraction of what one is likely to take.
pub(super) fn head_start(turn: &Position) -> u64 {
    let empties = u64::from(turn.empty().len());
    let estimate = match turn.players().get() {
        2 => (8..empties).fold(25, |effort: u64, _| effort.saturating_mul(5) / 2),
        _ => (1..=empties).fold(1, u64::saturating_mul) / 20,
    };
    estimate.max(LEAST_HEAD_START)
}

#[derive(Clone, Debug)]
enum Method {
    Duel(Solver),
    MaxN(MaxN),
}

#[derive(Clone, Debug)]
pub(super) struct Proof {
    turn: Position,
    bonus: Bonus,
    method: Method,
    effort: u64,
}

impl Proof {
    /// A proof of `turn`, whose legal `moves` are given from the most promising.
    pub fn new(turn: Position, bonus: Bonus, moves: &[Square]) -> Self {
        let method = match turn.players().get() {
            2 => Method::Duel(Solver::new(&turn, bonus, moves)),
            _ => Method::MaxN(MaxN::new(&turn, bonus)),
        };
        Self { turn, bonus, method, effort: 0 }
    }

    /// Does one unit of effort.
    pub fn work(&mut self) {
        self.effort += 1;
        while !self.is_done() {
            match &mut self.method {
                Method::Duel(solver) if solver.nodes() < self.effort * DUEL_NODES_A_UNIT => solver.step(),
                Method::MaxN(solver) if solver.nodes() < self.effort * MAX_N_NODES_A_UNIT => solver.step(),
                _ => break,
            }
        }
    }

    pub fn is_done(&self) -> bool {
        match &self.method {
            Method::Duel(solver) => solver.is_done(),
            Method::MaxN(solver) => solver.is_done(),
        }
    }

    /// A number by which the moves to prefer, on what is proved so far, come highest.
    pub fn rank(&self, square: Square) -> i32 {
        match &self.method {
            Method::Duel(solver) => solver.rank(square),
            // Only the result counts. Between moves with the same one, the tree knows which holds up against slips.
            Method::MaxN(solver) => {
                solver.end_after(square).map_or(0, |end| self.bonus.lead(end, self.turn.mover()).signum())
            }
        }
    }

    /// Each player's share of the win after `square`, if that is proved.
    pub fn chances(&self, square: Square) -> Option<ByPlayer> {
        match &self.method {
            Method::Duel(solver) => {
                let own = match solver.result(square)? {
                    Ordering::Less => 0.0,
                    Ordering::Equal => 0.5,
                    Ordering::Greater => 1.0,
                };
                let mut chances = [1.0 - own, 1.0 - own, 0.0, 0.0];
                chances[self.turn.mover().index()] = own;
                Some(chances)
            }
            Method::MaxN(solver) => {
                solver.end_after(square).map(|end| Outlook::at_end(end).prospects(end, self.bonus).chances)
            }
        }
    }
}
