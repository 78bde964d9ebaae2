use std::{
    iter,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Direction, Pos, Size};

/// A rectangle of cells. Indexing outside it panics; [`Grid::get`] does not.
///
/// It serialises as a list of rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) size: Size,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid that asks `cell` for each position, in reading order.
    ///
    /// ```
    /// # use masume_grid::{Grid, Pos, Size};
    /// let sums = Grid::from_fn(Size::new(3, 3), |pos| pos.x + pos.y);
    /// assert_eq!(sums[Pos::new(2, 1)], 3);
    /// ```
    pub fn from_fn(size: Size, mut cell: impl FnMut(Pos) -> T) -> Self {
        // Row by row, the lengths are known ahead, which lets the compiler fill many cells at once.
        let mut cells = Vec::with_capacity(size.area());
        for y in 0..size.height.into() {
            cells.extend((0..size.width.into()).map(|x| cell(Pos::new(x, y))));
        }
        Self { size, cells }
    }

    /// A grid that is `cell` everywhere.
    ///
    /// ```
    /// # use masume_grid::{Grid, Size};
    /// assert_eq!(Grid::filled(Size::new(2, 1), 7).cells(), [7, 7]);
    /// ```
    pub fn filled(size: Size, cell: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![cell; size.area()] }
    }

    /// A grid of `cells` in reading order, if there are as many as `size` has room for.
    ///
    /// ```
    /// # use masume_grid::{Grid, Pos, Size};
    /// assert_eq!(Grid::from_cells(Size::new(1, 2), vec!['a', 'b']).unwrap()[Pos::new(0, 1)], 'b');
    /// assert_eq!(Grid::from_cells(Size::new(2, 2), vec!['a', 'b']), None);
    /// ```
    pub fn from_cells(size: Size, cells: Vec<T>) -> Option<Self> {
        (cells.len() == size.area()).then_some(Self { size, cells })
    }

    /// A grid of the same size, with what `change` makes of each cell.
    ///
    /// ```
    /// # use masume_grid::{Grid, Size};
    /// assert_eq!(Grid::from_fn(Size::new(2, 1), |pos| pos.x).map(|&x| x > 0).cells(), [false, true]);
    /// ```
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All cells, in reading order, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `pos`, unless that is outside.
    ///
    /// ```
    /// # use masume_grid::{Grid, Pos, Size};
    /// let grid = Grid::from_fn(Size::new(1, 1), |_| 'a');
    /// assert_eq!(grid.get(Pos::new(0, 0)), Some(&'a'));
    /// assert_eq!(grid.get(Pos::new(1, 0)), None);
    /// ```
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.index_of(pos).map(|index| &self.cells[index])
    }

    /// Every cell with its position, in reading order.
    ///
    /// ```
    /// # use masume_grid::{Grid, Pos, Size};
    /// let grid = Grid::from_fn(Size::new(2, 2), |pos| pos.y);
    /// assert_eq!(grid.iter().last(), Some((Pos::new(1, 1), &1)));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }

    /// The row `y`, which must be inside.
    #[inline]
    pub fn row(&self, y: usize) -> &[T] {
        &self.cells[y * usize::from(self.size.width)..][..self.size.width.into()]
    }

    /// The rows, from the top.
    ///
    /// ```
    /// # use masume_grid::{Grid, Size};
    /// let grid = Grid::from_fn(Size::new(2, 2), |pos| pos.x);
    /// assert_eq!(grid.rows().collect::<Vec<_>>(), [[0, 1], [0, 1]]);
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(usize::from(self.size.width).max(1))
    }

    /// The positions from `from` to the edge in a straight line, without `from` itself.
    ///
    /// ```
    /// # use masume_grid::{Direction, Grid, Pos, Size};
    /// let grid = Grid::from_fn(Size::new(3, 3), |_| ());
    /// let diagonal: Vec<Pos> = grid.ray(Pos::new(0, 0), Direction::SouthEast).collect();
    /// assert_eq!(diagonal, [Pos::new(1, 1), Pos::new(2, 2)]);
    /// ```
    pub fn ray(&self, from: Pos, direction: Direction) -> impl Iterator<Item = Pos> + use<T> {
        let size = self.size;
        iter::successors(Some(from + direction), move |&pos| Some(pos + direction))
            .take_while(move |&pos| size.contains(pos))
    }

    fn expect_index(&self, pos: Pos) -> usize {
        self.size.index_of(pos).unwrap_or_else(|| panic!("{pos:?} is outside a {} grid", self.size))
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.expect_index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.expect_index(pos);
        &mut self.cells[index]
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<T>>::deserialize(deserializer)?;
        let width = rows.first().map_or(0, Vec::len);
        if let Some(index) = rows.iter().position(|row| row.len() != width) {
            let (number, found) = (index + 1, rows[index].len());
            return Err(de::Error::custom(format!("row {number} is {found} wide, but the first is {width}")));
        }
        match (u16::try_from(width), u16::try_from(rows.len())) {
            (Ok(width @ 1..), Ok(height)) => {
                Ok(Self { size: Size::new(width, height), cells: rows.into_iter().flatten().collect() })
            }
            _ => Err(de::Error::custom(format!("a grid has 1 to {} cells a side", u16::MAX))),
        }
    }
}
