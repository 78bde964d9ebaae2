use std::{fmt, str::FromStr};

use crate::Pos;

/// The width and height of a grid, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

impl Size {
    /// `width` columns by `height` rows.
    #[inline]
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `pos` lies inside.
    ///
    /// ```
    /// # use masume_grid::{Pos, Size};
    /// assert!(Size::new(3, 2).contains(Pos::new(2, 1)));
    /// assert!(!Size::new(3, 2).contains(Pos::new(-1, 0)));
    /// ```
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        0 <= pos.x && pos.x < self.width as i32 && 0 <= pos.y && pos.y < self.height as i32
    }

    /// The cell inside that is nearest to `pos`.
    ///
    /// ```
    /// # use masume_grid::{Pos, Size};
    /// assert_eq!(Size::new(3, 2).clamp(Pos::new(7, -1)), Pos::new(2, 0));
    /// ```
    pub fn clamp(self, pos: Pos) -> Pos {
        let within = |value: i32, length: u16| value.min(i32::from(length) - 1).max(0);
        Pos::new(within(pos.x, self.width), within(pos.y, self.height))
    }

    /// Every position, in reading order.
    ///
    /// ```
    /// # use masume_grid::{Pos, Size};
    /// assert_eq!(Size::new(2, 2).positions().nth(2), Some(Pos::new(0, 1)));
    /// ```
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height.into()).flat_map(move |y| (0..self.width.into()).map(move |x| Pos::new(x, y)))
    }

    /// Where `pos` comes in reading order.
    #[inline]
    pub(crate) fn index_of(self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| pos.y as usize * usize::from(self.width) + pos.x as usize)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// Reads a size as people type it.
///
/// ```
/// # use masume_grid::Size;
/// assert_eq!(["21x11", "21 × 11", "9"].map(str::parse), [Ok(Size::new(21, 11)), Ok(Size::new(21, 11)), Ok(Size::new(9, 9))]);
/// ```
impl FromStr for Size {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self::new(width.trim().parse()?, height.trim().parse()?))
    }
}
