//! A maze, and its notation.

use std::{fmt, str::FromStr};

use masume_content::{Fault, Format, Source};
use masume_grid::{Direction, Grid, Pos, Search, Size, TextError, place_in_text};
use serde::{Deserialize, Serialize};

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

impl Cell {
    /// Whether it can be walked through.
    #[inline]
    pub fn is_open(&self) -> bool {
        *self != Self::Wall
    }

    /// Its character in a drawing.
    pub fn symbol(&self) -> char {
        LEGEND[*self as usize].0
    }
}

/// In the order of [`Cell`].
const LEGEND: [(char, Cell); 4] = [('#', Cell::Wall), ('.', Cell::Path), ('S', Cell::Start), ('G', Cell::Goal)];

/// A rectangle of cells with one start and one goal. It serialises as its drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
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
    #[error("the maze has a second {door}")]
    SecondDoor { door: &'static str, at: Pos },
    #[error("there is no route from the start (S) to the goal (G)")]
    NoRoute { start: Pos },
}

impl Maze {
    /// The size of the largest maze.
    pub const LARGEST: Size = Size::new(10_001, 10_001);

    /// The size of the largest that can be played.
    pub const LARGEST_PLAYED: Size = Size::new(201, 201);

    /// Reads a drawing no larger than `limit`.
    pub fn parse(text: &str, limit: Size) -> Result<Self, MazeError> {
        let cells = Grid::parse(text, limit, &LEGEND)?;
        let only = |wanted: Cell, door: &'static str| {
            let rows = cells.rows().zip(0..).filter(|(row, _)| row.contains(&wanted));
            let mut places = rows.flat_map(|(row, y)| {
                row.iter().zip(0..).filter(move |&(&cell, _)| cell == wanted).map(move |(_, x)| Pos::new(x, y))
            });
            let first = places.next().ok_or(MazeError::NoDoor(door))?;
            places.next().map_or(Ok(first), |at| Err(MazeError::SecondDoor { door, at }))
        };
        Ok(Self { start: only(Cell::Start, "start (S)")?, goal: only(Cell::Goal, "goal (G)")?, cells })
    }

    /// Makes the cell at `pos` into `cell`, and says whether that changed it. A door can be moved, but not painted over.
    pub fn paint(&mut self, pos: Pos, cell: Cell) -> bool {
        if !self.cells.get(pos).is_some_and(|&old| old != cell && matches!(old, Cell::Wall | Cell::Path)) {
            return false;
        }
        let vacated = match cell {
            Cell::Start => Some(std::mem::replace(&mut self.start, pos)),
            Cell::Goal => Some(std::mem::replace(&mut self.goal, pos)),
            Cell::Wall | Cell::Path => None,
        };
        self.cells[pos] = cell;
        // A door leaves no hole in the border.
        let is_inside = |old: Pos| Direction::ORTHOGONAL.iter().all(|&way| self.cells.size().contains(old + way));
        if let Some((old, is_inside)) = vacated.map(|old| (old, is_inside(old))) {
            self.cells[old] = if is_inside { Cell::Path } else { Cell::Wall };
        }
        true
    }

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

    /// The ways from `pos` that no wall stops.
    pub fn ways_from(&self, pos: Pos) -> impl Iterator<Item = Direction> {
        Direction::ORTHOGONAL.into_iter().filter(move |&way| self.at(pos + way).is_open())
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
        self.cells.route(self.start..=self.goal, search, Cell::is_open, visit)
    }

    /// The fewest cells from the start to the goal, both included, if they are joined.
    pub fn shortest_route(&self) -> Option<Vec<Pos>> {
        self.solve(Search::BreadthFirst, |_| {})
    }
}

impl MazeError {
    /// This error as a fault at its place in `source`.
    pub fn in_file(self, source: &Source) -> Fault {
        let of_cell = |pos| place_in_text(&source.text().ok()?, pos);
        let (place, cause) = match &self {
            Self::Drawing(error) => (Some((error.line, error.column)), error.kind.to_string()),
            Self::NoDoor(_) => (None, self.to_string()),
            &Self::SecondDoor { at, .. } | &Self::NoRoute { start: at } => (of_cell(at), self.to_string()),
        };
        let (line, column) = place.unwrap_or((1, 1));
        Fault { line, column, ..source.fault(cause) }
    }
}

/// A maze among the assets can be played: it is not too large, and it has a route.
impl Format for Maze {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let with_route = |maze: Self| match maze.shortest_route() {
            Some(_) => Ok(maze),
            None => Err(MazeError::NoRoute { start: maze.start }),
        };
        Ok(Self::parse(&source.text()?, Self::LARGEST_PLAYED)
            .and_then(with_route)
            .map_err(|error| error.in_file(source))?)
    }
}

impl FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        Self::parse(text, Self::LARGEST)
    }
}

impl TryFrom<String> for Maze {
    type Error = MazeError;

    fn try_from(text: String) -> Result<Self, MazeError> {
        Self::parse(&text, Self::LARGEST_PLAYED)
    }
}

impl From<Maze> for String {
    fn from(maze: Maze) -> Self {
        maze.cells.draw(Cell::symbol)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.cells.draw(Cell::symbol))
    }
}
