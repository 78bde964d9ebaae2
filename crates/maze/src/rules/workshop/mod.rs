//! Where mazes are built and solved in slow motion, edited, and tried out.

mod show;

use masume_grid::{Pos, Search, UndoStack};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
pub use show::{Recipe, Replay, Show, Task};

use super::{Cell, Event, Maze, Move, Random, Walk};

const MOST_UNDOS: usize = 30;

/// One thing to do in the workshop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Builds a new maze, step by step.
    Build(Recipe),
    /// Solves the maze, step by step.
    Solve(Search),
    /// Pauses the show, or lets it go on.
    TogglePause,
    /// Pauses the show and takes one step of it.
    Step,
    /// Skips to the end of the show.
    Finish,
    /// Changes a cell. One undo takes back all from the start of a stroke.
    Paint {
        /// Which.
        pos: Pos,
        /// What it becomes.
        cell: Cell,
        /// Whether it goes on from the last.
        is_same_stroke: bool,
    },
    /// Puts another maze on the bench.
    Open(Maze),
    /// Takes back the last stroke, build or opening.
    Undo,
    /// Makes it again.
    Redo,
    /// Enters the maze, or comes back from it.
    ToggleWalk,
    /// Enters the maze afresh.
    WalkAgain,
}

/// The Workshop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workshop {
    random: Random,
    recipe: Recipe,
    search: Search,
    maze: Maze,
    earlier: UndoStack<Maze, MOST_UNDOS>,
    #[serde(default, skip_serializing_if = "UndoStack::is_empty")]
    undone: UndoStack<Maze, MOST_UNDOS>,
    show: Option<Show>,
    walk: Option<Walk>,
}

impl Workshop {
    /// A workshop in which a maze is being built.
    pub fn new(seed: u64) -> Self {
        let (recipe, mut random) = (Recipe::default(), Random::seed_from_u64(seed));
        let (maze, show) = build(recipe, &mut random);
        Self {
            random,
            recipe,
            search: Search::BreadthFirst,
            maze,
            earlier: UndoStack::default(),
            undone: UndoStack::default(),
            show: Some(show),
            walk: None,
        }
    }

    /// The maze on the bench, as it is once any building is done.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// How the last maze was built.
    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    /// The solver that was used last.
    pub fn search(&self) -> Search {
        self.search
    }

    /// What is being shown, or has just been.
    pub fn show(&self) -> Option<&Show> {
        self.show.as_ref()
    }

    /// The walk through the maze, while there is one.
    pub fn walk(&self) -> Option<&Walk> {
        self.walk.as_ref()
    }

    /// Whether there is something to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is something to make again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn work(&mut self, job: Job, events: &mut Vec<Event>) {
        match job {
            Job::ToggleWalk if self.walk.is_some() => self.walk = None,
            Job::ToggleWalk | Job::WalkAgain => self.walk = Some(Walk::entering(self.maze.clone())),
            Job::Build(recipe) if recipe.plan().is_some() => {
                let (maze, show) = build(recipe, &mut self.random);
                self.replace(maze, false);
                (self.recipe, self.show) = (recipe, Some(show));
            }
            Job::Build(_) => {}
            Job::Solve(search) => (self.search, self.show) = (search, Some(Show::new(Task::Solve(search), &self.maze))),
            Job::TogglePause => self.show.iter_mut().for_each(Show::toggle_pause),
            Job::Step => events.extend(self.show.as_mut().and_then(Show::step)),
            Job::Finish => events.extend(self.show.as_mut().and_then(Show::finish)),
            Job::Paint { pos, cell, is_same_stroke } => {
                let mut painted = self.maze.clone();
                if painted.paint(pos, cell) {
                    self.replace(painted, is_same_stroke);
                    events.push(Event::Painted(cell));
                }
            }
            Job::Open(maze) => self.replace(maze, false),
            Job::Undo | Job::Redo => {
                let (from, to) = if job == Job::Undo {
                    (&mut self.earlier, &mut self.undone)
                } else {
                    (&mut self.undone, &mut self.earlier)
                };
                if from.restore(&mut self.maze, to).is_some() {
                    (self.show, self.walk) = (None, None);
                }
            }
        }
    }

    fn replace(&mut self, maze: Maze, is_same_stroke: bool) {
        let old = std::mem::replace(&mut self.maze, maze);
        if old != self.maze {
            self.undone.clear();
            if !is_same_stroke {
                self.earlier.push(old);
            }
        }
        (self.show, self.walk) = (None, None);
    }

    pub(super) fn make(&mut self, action: Move, events: &mut Vec<Event>) {
        self.walk.iter_mut().for_each(|walk| walk.make(action, events));
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.walk.is_some() || !self.show.as_ref().is_some_and(Show::is_running)
    }

    pub(super) fn tick(&mut self, events: &mut Vec<Event>) {
        if !self.is_waiting() {
            events.extend(self.show.as_mut().and_then(Show::tick));
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let is_sound = self.recipe.plan().is_some() && self.show.is_none_or(|show| show.fits(&self.maze));
        is_sound.ok_or("the workshop's show does not fit its maze")?;
        self.walk.iter().try_for_each(Walk::check)
    }
}

fn build(recipe: Recipe, random: &mut Random) -> (Maze, Show) {
    let seed = random.random();
    let maze = recipe.plan().expect("only good recipes are built").generate(seed);
    let show = Show::new(Task::Build(recipe, seed), &maze);
    (maze, show)
}
