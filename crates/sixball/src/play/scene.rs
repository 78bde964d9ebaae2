//! Where everything is, in the game's units.

use bevy::prelude::*;
use masume_grid::Hex;
use masume_shell::draw::PlayArea;

use crate::rules::{SAFE_ROWS, Sixball};

/// The width of a ball.
pub const BALL: f32 = 50.0;
/// The height from one row to the next, when balls touch.
pub(super) const ROW: f32 = BALL * 0.866_025_4;
const FLOOR: f32 = -312.0;
/// The top of the room in which pieces appear.
pub(super) const CEILING: f32 = FLOOR + BALL + 14.0 * ROW + 8.0;
/// The height of the limit line.
pub(super) const LIMIT: f32 = FLOOR + BALL + (SAFE_ROWS - 1) as f32 * ROW + 5.0;
/// The middle of the line of advice.
pub(super) const CAPTION: Vec2 = Vec2::new(0.0, -352.0);

/// The height of the cards, when they are above the well.
pub(super) const CARDS_ABOVE: f32 = 220.0;

/// In an upright window, a lone well takes the whole width.
pub(super) fn has_cards_above(game: &Sixball, area: &PlayArea) -> bool {
    game.wells().len() == 1 && area.aspect() < 0.85
}

/// The height of a computer's well, when it is shown small above the person's.
pub(super) const RIVAL_ABOVE: f32 = 420.0;

/// In an upright window, a computer's well is out of the frame, so that the person's can be large.
pub(super) fn has_rival_above(game: &Sixball, area: &PlayArea) -> bool {
    game.wells().len() > game.people() && area.aspect() < 0.6
}

/// All that a game draws.
pub(super) fn bounds(game: &Sixball, area: &PlayArea) -> Rect {
    if has_rival_above(game, area) {
        return Rect::new(Site::of(game, 0).inside().min.x - 22.0, -372.0, 110.0, CEILING + RIVAL_ABOVE + 40.0);
    }
    if has_cards_above(game, area) {
        return Rect::new(-275.0, -372.0, 275.0, CEILING + CARDS_ABOVE + 24.0);
    }
    let reach = if game.wells().len() == 2 { 650.0 } else { 500.0 };
    Rect::new(-reach, -372.0, reach, CEILING + 14.0)
}

/// Where one well stands.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    middle: f32,
}

impl Site {
    /// A well in the middle.
    pub const ALONE: Self = Self { middle: 0.0 };

    /// Where the well with this number stands.
    pub fn of(game: &Sixball, well: usize) -> Self {
        if game.wells().len() == 2 { Self { middle: 372.0 * (2.0 * well as f32 - 1.0) } } else { Self::ALONE }
    }

    /// The inside, from the floor to the ceiling.
    pub fn inside(self) -> Rect {
        Rect::new(self.middle - 5.0 * BALL, FLOOR, self.middle + 5.0 * BALL, CEILING)
    }

    /// The middle of a ball that is `x` half balls along and `row` rows up.
    pub fn at(self, x: f32, row: f32) -> Vec2 {
        Vec2::new(self.middle + (x - 9.0) * BALL / 2.0, FLOOR + BALL / 2.0 + row * ROW)
    }

    /// The middle of a cell.
    pub fn centre_of(self, hex: Hex) -> Vec2 {
        self.at(hex.x as f32, hex.row as f32)
    }

    /// How many half balls along `point` is.
    pub fn column_at(self, point: Vec2) -> i32 {
        (2.0 * (point.x - self.middle) / BALL + 9.0).round() as i32
    }
}
