use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::Direction;

/// The column and row of a cell. It may lie outside any grid.
///
/// ```
/// use masume_grid::{Direction, Pos};
///
/// assert_eq!(Pos::new(2, 2) + Direction::NorthEast, Pos::new(3, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pos {
    /// The column, from the left.
    pub x: i32,
    /// The row, from the top.
    pub y: i32,
}

impl Pos {
    /// The cell in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell so many columns and rows away.
    ///
    /// ```
    /// # use masume_grid::Pos;
    /// assert_eq!(Pos::new(1, 1).offset(2, -1), Pos::new(3, 0));
    /// ```
    #[inline]
    pub const fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.x + columns, self.y + rows)
    }

    /// How many steps across sides it takes to reach `other`.
    ///
    /// ```
    /// # use masume_grid::Pos;
    /// assert_eq!(Pos::new(0, 0).walking_distance(Pos::new(3, -2)), 5);
    /// ```
    pub fn walking_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// How many moves a chess king needs to reach `other`.
    ///
    /// ```
    /// # use masume_grid::Pos;
    /// assert_eq!(Pos::new(0, 0).king_distance(Pos::new(3, -2)), 3);
    /// ```
    pub fn king_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl Add<Direction> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        self.offset(dx, dy)
    }
}
