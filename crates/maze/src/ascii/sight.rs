//! The 15 cells in view, and their faces in the order that they are painted.

use masume_grid::Pos;

use crate::rules::{Cell, Labyrinth, Maze, Pose, Thing};

/// How many cells deep the view is.
pub const DEPTH: i32 = 5;

/// All that there is to see.
#[derive(Clone, Debug)]
pub struct Sight<'a> {
    /// The walls and doors.
    pub maze: &'a Maze,
    /// Where the viewer stands.
    pub pose: Pose,
    /// What lies about.
    pub things: &'a [(Pos, Thing)],
    /// Where the wardens are.
    pub wardens: Vec<Pos>,
}

/// What a face is, by the cell across it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Nothing is in the way.
    Open,
    /// A wall, or the outside.
    Wall,
    /// The start or the goal.
    Door(Cell),
    /// A gate that needs this key.
    Gate(u8),
}

/// An upright line where four cells meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    /// How far to the right it is, in half cells: -3, -1, 1 or 3.
    pub across: i32,
    /// How far ahead it is, from 0 behind the viewer's own cell to [`DEPTH`].
    pub ahead: i32,
}

/// One side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// Its two ends.
    pub posts: [Post; 2],
    /// What is there.
    pub state: State,
}

/// The cells in view as (to the right, ahead), from far to near, and in a row left, right and centre.
pub fn cells_in_view() -> impl Iterator<Item = (i32, i32)> {
    (0..DEPTH).rev().flat_map(|ahead| [-1, 1, 0].map(|right| (right, ahead)))
}

impl<'a> Sight<'a> {
    /// A maze with nothing in it, from `pose`.
    pub fn bare(maze: &'a Maze, pose: Pose) -> Self {
        Self { maze, pose, things: &[], wardens: Vec::new() }
    }

    /// What the player of `game` sees, while they are in a maze.
    pub fn of(game: &'a Labyrinth) -> Option<Self> {
        let (walk, wardens) = (game.walk()?, game.wardens().map(|[pos, _]| pos).collect());
        Some(Self { maze: walk.maze(), pose: walk.pose(), things: game.things(), wardens })
    }

    /// What the face of a neighbour toward this cell is.
    pub fn state_of(&self, right: i32, ahead: i32) -> State {
        let pos = self.pose.relative(right, ahead);
        match (self.maze.at(pos), self.thing_at(pos)) {
            // A door stands open while the viewer is in it.
            _ if pos == self.pose.pos => State::Open,
            (_, Some(Thing::Gate(key))) => State::Gate(key),
            (Cell::Path, _) => State::Open,
            (Cell::Wall, _) => State::Wall,
            (door, _) => State::Door(door),
        }
    }

    pub(super) fn thing_at(&self, pos: Pos) -> Option<Thing> {
        self.things.iter().find(|thing| thing.0 == pos).map(|&(_, thing)| thing)
    }

    /// The faces of a cell: back, left, right and front. The viewer's own row has no front, which lies behind them.
    pub fn faces_of(&self, right: i32, ahead: i32) -> impl Iterator<Item = Face> + use<> {
        let post = |side: i32, further: i32| Post { across: 2 * right + side, ahead: ahead + further };
        let back = Face { posts: [post(-1, 1), post(1, 1)], state: self.state_of(right, ahead + 1) };
        let [left, right_side] = [-1, 1]
            .map(|side| Face { posts: [post(side, 0), post(side, 1)], state: self.state_of(right + side, ahead) });
        let front = Face { posts: [post(-1, 0), post(1, 0)], state: self.state_of(right, ahead - 1) };
        [back, left, right_side].into_iter().chain((ahead > 0).then_some(front))
    }
}
