//! A generator or a solver in slow motion. It runs at full speed while it is watched, and what it did is replayed.

use masume_grid::{Grid, Pos, Search, Size};
use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Event, Generator, Maze, Plan};

/// A show of any size takes about this long, unless that would be slower than a step in [`SLOWEST_TICKS`].
const SHOW_TICKS: u32 = 420;
const SLOWEST_TICKS: u32 = 4;
/// Far more than the longest walks of Wilson's method in the largest maze.
const MOST_STEPS: u32 = u32::MAX / SHOW_TICKS;

/// What to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// By which method.
    pub generator: Generator,
    /// The width and height in cells.
    pub side: u8,
    /// The chance that a dead end is opened into a loop.
    pub braid_percent: u8,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { generator: Generator::Dig, side: 21, braid_percent: 0 }
    }
}

impl Recipe {
    /// Its plan, if it has a size that can be built and played.
    pub fn plan(self) -> Option<Plan> {
        let side = Some(self.side.into()).filter(|&side| side <= Maze::LARGEST_PLAYED.width)?;
        Some(Plan::new(self.generator, Size::new(side, side)).ok()?.braided(self.braid_percent))
    }
}

/// What a [`Show`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Building by this recipe, with this seed.
    Build(Recipe, u64),
    /// Solving by this search.
    Solve(Search),
}

/// All that a [`Task`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The cells before the first step.
    pub ground: Grid<Cell>,
    /// Each cell that is changed or tried, and what it is then.
    pub steps: Vec<(Pos, Cell)>,
    /// The route that a solver ends with.
    pub route: Option<Vec<Pos>>,
}

impl Task {
    /// Does the task, where `maze` is the one on the bench.
    pub fn replay(self, maze: &Maze) -> Replay {
        let mut replay = Replay { ground: maze.cells().clone(), steps: Vec::new(), route: None };
        match self {
            Self::Build(recipe, seed) => {
                if let Some(plan) = recipe.plan() {
                    let size = plan.generate_watched(seed, |pos, cell| replay.steps.push((pos, cell))).cells().size();
                    replay.ground = Grid::from_fn(size, |pos| plan.ground(pos));
                }
            }
            Self::Solve(search) => replay.route = maze.solve(search, |pos| replay.steps.push((pos, maze.at(pos)))),
        }
        replay
    }
}

/// How far a [`Task`] has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Show {
    task: Task,
    steps: u32,
    shown: u32,
    ticks: u32,
    is_paused: bool,
}

impl Show {
    pub(super) fn new(task: Task, maze: &Maze) -> Self {
        Self { task, steps: task.replay(maze).steps.len() as u32, shown: 0, ticks: 0, is_paused: false }
    }

    /// What it is of.
    pub fn task(&self) -> Task {
        self.task
    }

    /// How many steps have been shown.
    pub fn shown(&self) -> usize {
        self.shown as usize
    }

    /// Whether all have.
    pub fn is_done(&self) -> bool {
        self.shown >= self.steps
    }

    /// Whether it goes on by itself.
    pub fn is_running(&self) -> bool {
        !self.is_paused && !self.is_done()
    }

    pub(super) fn fits(&self, maze: &Maze) -> bool {
        let is_in_bounds = |replay: Replay| replay.ground.size() == maze.cells().size();
        self.shown <= self.steps && self.steps <= MOST_STEPS && is_in_bounds(self.task.replay(maze))
    }

    pub(super) fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    pub(super) fn step(&mut self) -> Option<Event> {
        self.is_paused = true;
        self.advance(1)
    }

    pub(super) fn finish(&mut self) -> Option<Event> {
        self.advance(self.steps)
    }

    pub(super) fn tick(&mut self) -> Option<Event> {
        let length = SHOW_TICKS.min(self.steps * SLOWEST_TICKS).max(1);
        let due_after = |ticks: u32| ticks * self.steps / length;
        let tick = self.ticks % length;
        let due = due_after(tick + 1) - due_after(tick);
        self.ticks = tick + 1;
        self.advance(due).filter(|_| self.is_done() || tick.is_multiple_of(6))
    }

    fn advance(&mut self, steps: u32) -> Option<Event> {
        let before = self.shown;
        self.shown = self.steps.min(before + steps);
        (self.shown > before).then(|| Event::Shown { percent: (100 * self.shown / self.steps) as u8 })
    }
}
