//! Where somebody stands, and how they can move.

use masume_grid::{Direction, Pos};
use serde::{Deserialize, Serialize};

/// One thing to do in a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each name says what its variant does")]
pub enum Move {
    Forward,
    StepLeft,
    StepRight,
    TurnLeft,
    TurnRight,
    TurnAbout,
}

/// A place and a facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pose {
    /// The cell.
    pub pos: Pos,
    /// North, east, south or west.
    pub facing: Direction,
}

impl Pose {
    /// The cell so many to the right, and so many ahead.
    pub fn relative(self, right: i32, ahead: i32) -> Pos {
        let (x, y) = self.facing.offset();
        self.pos.offset(x * ahead - y * right, y * ahead + x * right)
    }

    /// Where a move leads, if nothing is in the way.
    pub fn after(self, action: Move) -> Self {
        let (pos, eighths) = match action {
            Move::Forward => (self.relative(0, 1), 0),
            Move::StepLeft => (self.relative(-1, 0), 0),
            Move::StepRight => (self.relative(1, 0), 0),
            Move::TurnLeft => (self.pos, -2),
            Move::TurnRight => (self.pos, 2),
            Move::TurnAbout => (self.pos, 4),
        };
        Self { pos, facing: self.facing.turned(eighths) }
    }

    /// The next move of someone who goes to `neighbour` face first.
    pub fn toward(self, neighbour: Pos) -> Move {
        let turns = [Move::TurnLeft, Move::TurnRight, Move::TurnAbout];
        turns.into_iter().find(|&turn| self.after(turn).relative(0, 1) == neighbour).unwrap_or(Move::Forward)
    }
}
