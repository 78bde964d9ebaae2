//! A maze, and its notation.

use std::{fmt, str::FromStr};

use masume_grid::{Grid, Pos, Search, Size, TextError};

/// What one cell of a maze is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Solid.
    Wall,
    /// Open.
    Path,
    /// The door where a walk begins.
    Start,
    /// The door where it ends.
    Goal,
}

/// In the order of [`Cell`].
const LEGEND: [(char, Cell); 4] = [('#', Cell::Wall), ('.', Cell::Path), ('S', Cell::Start), ('G', Cell::Goal)];

/// A rectangle of cells with one start and one goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    cells: Grid<Cell>,
    start: Pos,
    goal: Pos,
}

/// Why a drawing is not a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum MazeError {
    #[error(transparent)]
    Drawing(#[from] TextError),
    #[error("the maze has no {0}")]
    NoDoor(&'static str),
    #[error("the maze has a second {door}, in place {} of row {}", at.x + 1, at.y + 1)]
    SecondDoor { door: &'static str, at: Pos },
}

impl Maze {
    /// The size of the largest maze.
    pub const LARGEST: Size = Size::new(10_001, 10_001);

    /// `cells` with doors put in at `start` and `goal`.
    pub(super) fn with_doors(mut cells: Grid<Cell>, start: Pos, goal: Pos) -> Self {
        (cells[start], cells[goal]) = (Cell::Start, Cell::Goal);
        Self { cells, start, goal }
    }

    /// All its cells.
    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    /// The cell at `pos`. Outside the grid is wall.
    pub fn at(&self, pos: Pos) -> Cell {
        self.cells.get(pos).copied().unwrap_or(Cell::Wall)
    }

    /// Where a walk begins.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Where it ends.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// The cells from the start to the goal that `search` finds, if they are joined. `visit` sees each that it tries.
    pub fn solve(&self, search: Search, visit: impl FnMut(Pos)) -> Option<Vec<Pos>> {
        self.cells.route(self.start..=self.goal, search, |&cell| cell != Cell::Wall, visit)
    }

    /// The fewest cells from the start to the goal, both included, if they are joined.
    pub fn shortest_route(&self) -> Option<Vec<Pos>> {
        self.solve(Search::BreadthFirst, |_| {})
    }
}

impl FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let cells = Grid::parse(text, Self::LARGEST, &LEGEND)?;
        let only = |wanted: Cell, door: &'static str| {
            let mut places = cells.iter().filter(|&(_, &cell)| cell == wanted).map(|(pos, _)| pos);
            let first = places.next().ok_or(MazeError::NoDoor(door))?;
            places.next().map_or(Ok(first), |at| Err(MazeError::SecondDoor { door, at }))
        };
        Ok(Self { start: only(Cell::Start, "start (S)")?, goal: only(Cell::Goal, "goal (G)")?, cells })
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line_of = |row: &[Cell]| row.iter().map(|&cell| LEGEND[cell as usize].0).collect::<String>();
        self.cells.rows().try_for_each(|row| writeln!(out, "{}", line_of(row)))
    }
}
