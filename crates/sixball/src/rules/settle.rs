//! How balls come to rest.

use serde::{Deserialize, Serialize};

use super::{
    Board, Cells,
    cells::{RIGHT, TWO_UP, UP_LEFT, UP_RIGHT, hex_of},
};

/// Left or right. As a lean, it decides what nothing else does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Toward cell 0; for a turn, anticlockwise
    #[default]
    Left,
    /// Toward cell 9; for a turn, clockwise
    Right,
}

impl Side {
    /// -1 or 1.
    pub const fn sign(self) -> i32 {
        2 * self as i32 - 1
    }

    /// The other side.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// The next step of settling, as the bits that a ball leaves and reaches.
#[inline(always)]
fn next_step(balls: Cells, lean: Side) -> Option<(u32, u32)> {
    // Each of these is the set of cells that have such a neighbour. A wall or the floor is neither open nor a ball.
    let open = Cells::ALL - balls;
    let (open_left, open_right) = (open << UP_RIGHT, open << UP_LEFT);
    let (on_left, on_right) = (balls << UP_RIGHT, balls << UP_LEFT);
    let (beside_left, beside_right) = (balls << RIGHT, balls >> RIGHT);
    let restless = balls & ((open_left - (on_right & beside_left)) | (open_right - (on_left & beside_right)));

    let mut from = restless.first()?;
    if lean == Side::Right {
        let row = hex_of(from).row;
        from = (from..from + 10).rfind(|&bit| hex_of(bit).row == row && restless.has(bit)).unwrap_or(from);
    }
    let ball = Cells::bit(from);
    if ball.meets((open << TWO_UP) - (on_left | on_right)) {
        return Some((from, from - TWO_UP));
    }
    let side = match [open_left, open_right, beside_left, beside_right].map(|cells| ball.meets(cells)) {
        [true, false, ..] | [true, true, false, true] => Side::Left,
        [false, ..] | [true, true, true, false] => Side::Right,
        _ => lean,
    };
    Some((from, from - if side == Side::Left { UP_RIGHT } else { UP_LEFT }))
}

/// Brings `balls` to rest, and tells `on_step` of each step in order.
#[inline]
pub(super) fn settle_cells(mut balls: Cells, lean: Side, mut on_step: impl FnMut(u32, u32)) -> Cells {
    while let Some((from, to)) = next_step(balls, lean) {
        balls = balls ^ Cells::bit(from) ^ Cells::bit(to);
        on_step(from, to);
    }
    balls
}

impl Board {
    /// Whether every ball rests.
    pub fn is_at_rest(&self) -> bool {
        next_step(self.occupied, Side::Left).is_none()
    }

    /// Brings every ball to rest, clearing nothing.
    pub fn settle(&mut self, lean: Side) {
        self.occupied = settle_cells(self.occupied, lean, |from, to| {
            if let Some(balls) = self.colours.iter_mut().find(|balls| balls.has(from)) {
                *balls = *balls ^ Cells::bit(from) ^ Cells::bit(to);
            }
        });
    }
}
