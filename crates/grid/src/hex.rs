//! The six-neighbour lattice of balls packed in rows.

use std::ops::Add;

use serde::{Deserialize, Serialize};

/// A place among packed balls. `x` counts half balls from the left, and `row` counts up from the floor.
///
/// It is a cell of the lattice when `x + row` is even.
///
/// ```
/// use masume_grid::{Hex, HexDirection};
///
/// assert_eq!(Hex::new(2, 0) + HexDirection::UpLeft, Hex::new(1, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hex {
    /// Half balls from the left.
    pub x: i32,
    /// Rows from the floor.
    pub row: i32,
}

impl Hex {
    /// The place `x` half balls along `row`.
    #[inline]
    pub const fn new(x: i32, row: i32) -> Self {
        Self { x, row }
    }

    /// Its six neighbours, clockwise from the right.
    ///
    /// ```
    /// # use masume_grid::Hex;
    /// assert_eq!(Hex::new(3, 1).neighbours()[1], Hex::new(4, 0));
    /// ```
    pub fn neighbours(self) -> [Self; 6] {
        HexDirection::ALL.map(|direction| self + direction)
    }
}

/// One of the six ways from a ball to one that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "directions name themselves")]
pub enum HexDirection {
    Right,
    DownRight,
    DownLeft,
    Left,
    UpLeft,
    UpRight,
}

impl HexDirection {
    /// All six, clockwise from the right.
    pub const ALL: [Self; 6] = [Self::Right, Self::DownRight, Self::DownLeft, Self::Left, Self::UpLeft, Self::UpRight];

    /// This direction after `sixths` of a full turn, clockwise if positive.
    ///
    /// ```
    /// # use masume_grid::HexDirection;
    /// assert_eq!(HexDirection::Right.turned(-1), HexDirection::UpRight);
    /// ```
    pub const fn turned(self, sixths: i32) -> Self {
        Self::ALL[(self as usize + sixths.rem_euclid(6) as usize) % 6]
    }
}

impl Add<HexDirection> for Hex {
    type Output = Self;

    #[inline]
    fn add(self, direction: HexDirection) -> Self {
        let (x, row) = [(2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1), (1, 1)][direction as usize];
        Self::new(self.x + x, self.row + row)
    }
}

/// A well of packed balls between straight walls. Its rows are `width` and `width - 1` cells by turns.
///
/// ```
/// use masume_grid::{Hex, Honeycomb};
///
/// let well = Honeycomb { width: 10, rows: 12 };
/// assert_eq!(well.number_of(Hex::new(1, 1)), Some(10));
/// assert_eq!(well.cells().count(), 114);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Honeycomb {
    /// The cells on the floor.
    pub width: u16,
    /// The number of rows.
    pub rows: u16,
}

impl Honeycomb {
    /// Whether `hex` is one of its cells.
    #[inline]
    pub const fn contains(self, hex: Hex) -> bool {
        0 <= hex.x
            && hex.x <= 2 * (self.width as i32 - 1)
            && 0 <= hex.row
            && hex.row < self.rows as i32
            && (hex.x + hex.row) % 2 == 0
    }

    /// The number of a cell, counting from the bottom left along each row.
    #[inline]
    pub fn number_of(self, hex: Hex) -> Option<usize> {
        self.contains(hex).then(|| ((2 * i32::from(self.width) - 1) * hex.row + hex.x) as usize / 2)
    }

    /// The cells of one row, from the left.
    pub fn row(self, row: i32) -> impl Iterator<Item = Hex> {
        (row % 2..2 * i32::from(self.width) - 1).step_by(2).map(move |x| Hex::new(x, row))
    }

    /// Every cell, in order of number.
    pub fn cells(self) -> impl Iterator<Item = Hex> {
        (0..self.rows.into()).flat_map(move |row| self.row(row))
    }
}
