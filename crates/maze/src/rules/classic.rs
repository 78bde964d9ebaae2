//! One maze against the clock and the shortest route.

use serde::{Deserialize, Serialize};

use super::{Event, Maze, Move, Scoring, Walk};

/// A game of Classic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classic {
    scoring: Scoring,
    walk: Walk,
    /// Whether the maze is from a file, and not from the seed.
    is_drawn: bool,
    shortest: u32,
    ticks: u32,
}

impl Classic {
    /// A game in a generated maze.
    pub fn new(maze: Maze, scoring: Scoring) -> Self {
        let shortest = maze.shortest_route().map_or(0, |route| route.len() as u32 - 1);
        Self { scoring, walk: Walk::entering(maze), is_drawn: false, shortest, ticks: 0 }
    }

    /// A game in a maze that somebody drew, and may redraw.
    pub fn drawn(maze: Maze, scoring: Scoring) -> Self {
        Self { is_drawn: true, ..Self::new(maze, scoring) }
    }

    /// The maze and who is in it.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// The maze, if somebody drew it.
    pub fn drawing(&self) -> Option<&Maze> {
        self.is_drawn.then_some(self.walk.maze())
    }

    /// What it is scored by.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The steps of a shortest route.
    pub fn shortest(&self) -> u32 {
        self.shortest
    }

    /// The time taken, from the first step.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The time in which a walk gets all the points for time.
    pub fn par_ticks(&self) -> u32 {
        self.shortest.saturating_mul(self.scoring.par_ticks_per_step.unsigned())
    }

    /// Whether the clock runs.
    pub fn is_timed(&self) -> bool {
        self.walk.steps() > 0 && !self.walk.has_arrived()
    }

    /// Points for each step of the shortest route, in proportion as steps and time come near it.
    pub fn score(&self) -> u64 {
        let share = |points: u32, best: u32, taken: u32| {
            u64::from(points) * u64::from(self.shortest) * u64::from(best) / u64::from(taken.max(best).max(1))
        };
        share(self.scoring.route_points.unsigned(), self.shortest, self.walk.steps())
            + share(self.scoring.time_points.unsigned(), self.par_ticks(), self.ticks)
    }

    pub(super) fn make(&mut self, action: Move, events: &mut Vec<Event>) {
        if !self.walk.has_arrived() {
            self.walk.make(action, events);
        }
    }

    pub(super) fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(self.is_timed().into());
    }

    pub(super) fn retune(&mut self, fresh: &Self) {
        self.scoring = fresh.scoring;
        if let Some(maze) = fresh.drawing().filter(|&maze| self.drawing().is_some_and(|old| old != maze)) {
            self.walk.redraw(maze.clone());
            self.shortest = fresh.shortest;
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let is_true = self.walk.maze().shortest_route().is_some_and(|route| route.len() - 1 == self.shortest as usize);
        let is_sound = is_true && self.walk.can_reach(self.walk.maze().goal(), []);
        self.walk.check().and(is_sound.ok_or_else(|| "the route does not fit the maze".to_owned()))
    }
}
