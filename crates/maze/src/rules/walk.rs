//! Someone in a maze, and the map of what they have seen. Every mode has one of these.

use masume_grid::{Direction, Grid, Pos, Search};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Event, Maze, Move, Pose};

/// A maze with someone in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    maze: Maze,
    pose: Pose,
    steps: u32,
    #[serde(serialize_with = "write_map", deserialize_with = "read_map")]
    mapped: Grid<bool>,
}

fn write_map<S: Serializer>(mapped: &Grid<bool>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&mapped.draw(|&is_mapped| if is_mapped { 'x' } else { '-' }))
}

fn read_map<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid<bool>, D::Error> {
    let drawing = String::deserialize(deserializer)?;
    Grid::parse(&drawing, Maze::LARGEST_PLAYED, &[('-', false), ('x', true)]).map_err(de::Error::custom)
}

impl Walk {
    /// On the start of `maze`, facing south, with a blank map.
    pub fn entering(maze: Maze) -> Self {
        let pose = Pose { pos: maze.start(), facing: Direction::South };
        Self { mapped: maze.cells().map(|_| false), maze, pose, steps: 0 }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where they stand and look.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// How many steps they have taken. Turns are free.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Which cells are on their map.
    pub fn mapped(&self) -> &Grid<bool> {
        &self.mapped
    }

    /// Whether they stand on the goal.
    pub fn has_arrived(&self) -> bool {
        self.pose.pos == self.maze.goal()
    }

    /// The cells that a step or turn to here puts on the map: seven, or six before a wall.
    pub fn in_sight(&self) -> Vec<Pos> {
        let near = [(0, 0), (-1, 0), (1, 0), (0, 1), (-1, 1), (1, 1)];
        let far = self.maze.at(self.pose.relative(0, 1)).is_open().then_some((0, 2));
        near.into_iter().chain(far).map(|(right, ahead)| self.pose.relative(right, ahead)).collect()
    }

    /// Makes a move. A step into a wall changes nothing.
    pub fn make(&mut self, action: Move, events: &mut Vec<Event>) {
        let to = self.pose.after(action);
        if !self.maze.at(to.pos).is_open() {
            return events.push(Event::Bumped(to.pos));
        }
        let is_step = to.pos != self.pose.pos;
        self.steps = self.steps.saturating_add(is_step.into());
        self.pose = to;
        for pos in self.in_sight().into_iter().filter(|&pos| self.maze.cells().size().contains(pos)) {
            self.mapped[pos] = true;
        }
        events.push(if is_step { Event::Stepped(to) } else { Event::Turned(to) });
        events.extend((is_step && self.has_arrived()).then_some(Event::Arrived));
    }

    /// Goes on in a redrawn maze. Someone who is cut off from its goal, or would be on it, goes back to the start.
    pub(super) fn redraw(&mut self, maze: Maze) {
        let to_goal = maze.cells().distances(maze.goal(), super::Cell::is_open);
        if !matches!(to_goal.get(self.pose.pos), Some(Some(1..))) {
            self.pose = Pose { pos: maze.start(), facing: Direction::South };
        }
        self.mapped = Grid::from_fn(maze.cells().size(), |pos| self.mapped.get(pos) == Some(&true));
        self.maze = maze;
    }

    /// Whether they can walk to `target` without entering the cells that are `barred`, which must be in the maze.
    pub(super) fn can_reach(&self, target: Pos, barred: impl IntoIterator<Item = Pos>) -> bool {
        let mut open = self.maze.cells().map(super::Cell::is_open);
        barred.into_iter().for_each(|pos| open[pos] = false);
        open.route(self.pose.pos..=target, Search::BreadthFirst, |&is_open| is_open, |_| {}).is_some()
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let is_sound = self.mapped.size() == self.maze.cells().size()
            && self.maze.at(self.pose.pos).is_open()
            && Direction::ORTHOGONAL.contains(&self.pose.facing);
        is_sound.ok_or_else(|| "the walker or the map does not fit the maze".to_owned())
    }
}
