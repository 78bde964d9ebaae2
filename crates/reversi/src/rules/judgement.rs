//! What a review makes of Master's reports: which moves cost much.

use super::{Rated, Report, Square};

/// A smaller loss, in thousandths, is within the search's own uncertainty.
const LEAST_COST: u16 = 50;

/// A move that was clearly not the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The best move.
    pub better: Square,
    /// How much of the mover's chance of winning it gave away, in thousandths.
    pub cost: u16,
}

impl Report {
    /// What the search makes of the move at `square`.
    pub fn rating_of(&self, square: Square) -> Option<Rated> {
        self.moves.iter().copied().find(|rated| rated.square == square)
    }
}

impl Slip {
    /// What it cost to play at `played` in the position of `report`, if that is enough to speak of.
    pub fn of(played: Square, report: &Report) -> Option<Self> {
        let best = report.rating_of(report.best?)?;
        let cost = best.chance.saturating_sub(report.rating_of(played)?.chance);
        (cost >= LEAST_COST).then_some(Self { better: best.square, cost })
    }
}
