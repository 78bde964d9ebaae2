//! What a review makes of Master's reports: which moves cost much, and how the chances went.

use super::{PlayerCount, Rated, Report, Square};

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

/// Each player's chance after so many `moves`, given the report on each position of a game that has one yet.
///
/// A search flatters its mover, whom alone it plays well. The mean of a round flatters nobody.
pub fn chances_over_a_round(reports: &[Option<&Report>], moves: usize, players: PlayerCount) -> Option<[u16; 4]> {
    let own = (*reports.get(moves)?)?;
    let first = moves.saturating_sub((players.get() - 1) / 2);
    let round: Vec<_> = reports.iter().skip(first).take(players.get()).flatten().collect();
    let mean = |seat: usize| round.iter().map(|report| report.chances[seat]).sum::<u16>() / round.len() as u16;
    Some(if own.is_exact { own.chances } else { std::array::from_fn(mean) })
}
