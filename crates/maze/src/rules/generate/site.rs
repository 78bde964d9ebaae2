//! A maze under construction, and what every generator does with one.

use masume_grid::{Direction, Grid, Pos, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Plan;
use crate::rules::{Cell, Maze};

pub(super) struct Site<W> {
    cells: Grid<Cell>,
    pub random: Xoshiro256PlusPlus,
    watch: W,
}

/// So many cells from `pos`, going `way`.
#[inline]
pub(super) fn along(pos: Pos, way: Direction, cells: i32) -> Pos {
    let (x, y) = way.offset();
    pos.offset(x * cells, y * cells)
}

/// The place of a room or a pillar in a table that has only those.
#[inline]
pub(super) fn halved(pos: Pos) -> Pos {
    Pos::new(pos.x >> 1, pos.y >> 1)
}

impl<W: FnMut(Pos, Cell)> Site<W> {
    pub fn new(plan: Plan, seed: u64, watch: W) -> Self {
        let cells = Grid::from_fn(plan.size, |pos| plan.ground(pos));
        Self { cells, random: Xoshiro256PlusPlus::seed_from_u64(seed), watch }
    }

    pub fn finish(self) -> Maze {
        let Size { width, height } = self.cells.size();
        Maze::with_doors(self.cells, Pos::new(1, 0), Pos::new(i32::from(width) - 2, i32::from(height) - 1))
    }

    /// The cell at `pos`, unless that is outside.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.cells.get(pos).copied()
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        self.cells[pos] = cell;
        (self.watch)(pos, cell);
    }

    /// Shows whoever watches that the generator is at `pos`, which stays as it is.
    #[inline]
    pub fn pass_over(&mut self, pos: Pos) {
        (self.watch)(pos, self.cells[pos]);
    }

    /// Makes the next two cells from `from` into `cell`. Gives the further.
    #[inline]
    pub fn run(&mut self, from: Pos, way: Direction, cell: Cell) -> Pos {
        self.set(along(from, way, 1), cell);
        self.set(along(from, way, 2), cell);
        along(from, way, 2)
    }

    /// How many rooms there are across and down.
    pub fn extent(&self) -> Size {
        Size::new(self.cells.size().width / 2, self.cells.size().height / 2)
    }

    pub fn rooms(&self) -> impl Iterator<Item = Pos> + use<W> {
        self.extent().positions().map(|pos| Pos::new(2 * pos.x + 1, 2 * pos.y + 1))
    }

    /// The pillars inside the border, row by row.
    pub fn pillars(&self) -> impl Iterator<Item = Pos> + use<W> {
        let inner = Size::new(self.extent().width - 1, self.extent().height - 1);
        inner.positions().map(|pos| Pos::new(2 * pos.x + 2, 2 * pos.y + 2))
    }

    /// Makes a room path, at random.
    pub fn open_first_room(&mut self) -> Pos {
        let Size { width, height } = self.extent();
        let [x, y] = [width, height].map(|rooms| 2 * self.random.random_range(0..i32::from(rooms)) + 1);
        self.set(Pos::new(x, y), Cell::Path);
        Pos::new(x, y)
    }

    /// One of the four ways for which `is_fit` holds, each as likely.
    #[inline]
    pub fn pick_way(&mut self, is_fit: impl Fn(&Self, Direction) -> bool) -> Option<Direction> {
        // Every way is written and only a fit one counted, since a branch here could not be predicted.
        let (mut ways, mut count) = (Direction::ORTHOGONAL, 0);
        for way in Direction::ORTHOGONAL {
            ways[count as usize] = way;
            count += u32::from(is_fit(self, way));
        }
        (count > 0).then(|| ways[self.random.random_range(0..count) as usize])
    }
}
