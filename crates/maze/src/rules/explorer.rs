//! Someone in a maze, and the map of what they have seen.

use masume_grid::{Direction, Grid, Pos};

use super::{Cell, Maze};

/// One thing to do in a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each name says what its variant does")]
pub enum Move {
    Forward,
    StepLeft,
    StepRight,
    TurnLeft,
    TurnRight,
    TurnAbout,
}

/// A place and a facing in a maze, with a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explorer {
    pos: Pos,
    facing: Direction,
    steps: u32,
    mapped: Grid<bool>,
}

impl Explorer {
    /// On the start of `maze`, facing south, with a blank map.
    pub fn entering(maze: &Maze) -> Self {
        let mapped = Grid::from_fn(maze.cells().size(), |_| false);
        Self { pos: maze.start(), facing: Direction::South, steps: 0, mapped }
    }

    /// Where they stand.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// Which way they look.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// How many steps they have taken. Turns are free.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Which cells are on their map.
    pub fn mapped(&self) -> &Grid<bool> {
        &self.mapped
    }

    /// The cell so many to their right, and so many ahead.
    pub fn relative(&self, right: i32, ahead: i32) -> Pos {
        let (x, y) = self.facing.offset();
        self.pos.offset(x * ahead - y * right, y * ahead + x * right)
    }

    /// The cells that a step or turn to here puts on the map: seven, or six before a wall.
    pub fn in_sight(&self, maze: &Maze) -> Vec<Pos> {
        let near = [(0, 0), (-1, 0), (1, 0), (0, 1), (-1, 1), (1, 1)];
        let far = (maze.at(self.relative(0, 1)) != Cell::Wall).then_some((0, 2));
        near.into_iter().chain(far).map(|(right, ahead)| self.relative(right, ahead)).collect()
    }

    /// Makes a move. Says whether it was made: a step into a wall changes nothing.
    pub fn make(&mut self, action: Move, maze: &Maze) -> bool {
        let (to, eighths) = match action {
            Move::Forward => (self.relative(0, 1), 0),
            Move::StepLeft => (self.relative(-1, 0), 0),
            Move::StepRight => (self.relative(1, 0), 0),
            Move::TurnLeft => (self.pos, -2),
            Move::TurnRight => (self.pos, 2),
            Move::TurnAbout => (self.pos, 4),
        };
        if maze.at(to) == Cell::Wall {
            return false;
        }
        self.steps += u32::from(to != self.pos);
        (self.pos, self.facing) = (to, self.facing.turned(eighths));
        for pos in self.in_sight(maze).into_iter().filter(|&pos| maze.cells().size().contains(pos)) {
            self.mapped[pos] = true;
        }
        true
    }
}
