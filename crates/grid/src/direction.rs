use serde::{Deserialize, Serialize};

/// One of the eight ways from a square cell to a neighbour. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "compass points name themselves")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The four that cross a side of the cell, clockwise from north.
    pub const ORTHOGONAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The change in column and row of one step.
    ///
    /// ```
    /// # use masume_grid::Direction;
    /// assert_eq!(Direction::SouthWest.offset(), (-1, 1));
    /// ```
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::NorthEast => (1, -1),
            Self::East => (1, 0),
            Self::SouthEast => (1, 1),
            Self::South => (0, 1),
            Self::SouthWest => (-1, 1),
            Self::West => (-1, 0),
            Self::NorthWest => (-1, -1),
        }
    }

    /// This direction after `eighths` of a full turn, clockwise if positive.
    ///
    /// ```
    /// # use masume_grid::Direction;
    /// assert_eq!(Direction::North.turned(2), Direction::East);
    /// assert_eq!(Direction::North.turned(-1), Direction::NorthWest);
    /// ```
    #[inline]
    pub const fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as usize + eighths.rem_euclid(8) as usize) % 8]
    }

    /// The way back.
    ///
    /// ```
    /// # use masume_grid::Direction;
    /// assert_eq!(Direction::NorthEast.opposite(), Direction::SouthWest);
    /// ```
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(4)
    }
}
