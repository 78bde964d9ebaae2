//! A computer player. It sees what a person sees, and moves with a person's actions.

mod appraise;
mod search;
mod style;

use rand::SeedableRng;
use search::Search;
pub use search::rank_drops;
use serde::{Deserialize, Serialize};
pub use style::{Level, Style, Styles};

use super::{Move, Phase, Pose, Random, Side, Tuning, Well};

/// A piece that has not reached its pose after this many moves is blocked, and is dropped where it is.
const MOST_MOVES: u32 = 18;

/// A computer player, with what it has in mind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    /// How it plays.
    pub style: Style,
    /// What it is doing with the piece in its hands.
    plan: Option<Plan>,
    random: Random,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Plan {
    search: Search,
    /// Ticks since the piece came up, or since its last move.
    waited: u32,
    moves: u32,
}

impl Computer {
    /// A computer with its own luck.
    pub fn new(style: Style, seed: u64) -> Self {
        Self { style, plan: None, random: Random::seed_from_u64(seed) }
    }

    /// The drop that it has chosen for its piece, once it has.
    pub fn choice(&self) -> Option<Pose> {
        self.plan.as_ref()?.search.choice()
    }

    pub(super) fn is_sound(&self) -> bool {
        self.plan.as_ref().is_none_or(|plan| plan.search.is_sound())
    }

    /// What it does in this tick. It thinks a little in each, so that no tick takes long.
    pub fn next(&mut self, well: &Well, tuning: &Tuning) -> Option<Move> {
        let Some(piece) = well.piece().filter(|_| *well.phase() == Phase::Falling) else {
            self.plan = None;
            return None;
        };
        self.plan.take_if(|plan| !plan.search.is_about(well.board(), piece.trio));
        let plan = self.plan.get_or_insert_with(|| {
            let pieces =
                std::iter::once(piece.trio).chain(well.next()).take(self.style.pieces_ahead.get() as usize).collect();
            Plan { search: Search::new(*well.board(), pieces, well.waiting().total()), waited: 0, moves: 0 }
        });
        plan.search.think(&self.style, tuning, &mut self.random);
        plan.waited = plan.waited.saturating_add(1);

        let pace = self.style.pace;
        let delay = if plan.moves == 0 { pace.pause_ticks.unsigned() } else { pace.move_ticks.unsigned() };
        let aim = plan.search.choice().filter(|_| plan.waited >= delay)?;
        (plan.waited, plan.moves) = (0, plan.moves.saturating_add(1));
        Some(if plan.moves > MOST_MOVES { Move::HardDrop } else { piece.pose.move_toward(aim) })
    }
}

impl Pose {
    /// The first of the fewest moves that lead to `aim`, lean included, and then the drop.
    pub fn move_toward(self, aim: Self) -> Move {
        let moves = [Side::Left, Side::Right]
            .map(|side| [(Move::Turn(side), self.turned(side)), (Move::Shift(side), self.shifted(side))]);
        let possible = moves.into_iter().flatten().filter(|(_, pose)| (pose.x, pose.turn) != (self.x, self.turn));
        possible
            .min_by_key(|(_, pose)| pose.moves_to(aim))
            .filter(|_| self != aim)
            .map_or(Move::HardDrop, |(action, _)| action)
    }

    fn moves_to(self, aim: Self) -> i32 {
        let (across, sign) = (aim.x.get() - self.x.get(), aim.lean.sign());
        let turns_its_way = (sign * (aim.turn.get() - self.turn.get())).rem_euclid(6);
        let fewest = across.abs() + turns_its_way.min(6 - turns_its_way);
        // The last move must be toward the lean. If none of the fewest is, one there and back will do.
        let ends_right = across * sign > 0 || (1..=3).contains(&turns_its_way) || self == aim;
        fewest + if ends_right { 0 } else { 2 }
    }
}
