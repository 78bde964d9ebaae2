//! A player who knows only their own map, and hopes that what is not on it is open.

use masume_grid::{Grid, Pos, Search};

use super::{Action, Descent, Generator, Job, Labyrinth, Recipe, Task, Thing, Walk, Workshop};

const TICKS_PER_MOVE: u32 = 14;
const TICKS_BETWEEN_SHOWS: u32 = 90;
/// How far it goes for a flask that it has seen.
const FLASK_REACH: u32 = 6;

/// The bot.
#[derive(Default)]
pub struct Bot {
    idle_ticks: u32,
}

impl Bot {
    /// What it does in this tick.
    pub fn next(&mut self, game: &Labyrinth) -> Option<Action> {
        let is_watching = game.bench().is_some_and(|workshop| !workshop.is_waiting());
        self.idle_ticks = if is_watching { 0 } else { self.idle_ticks + 1 };
        if self.idle_ticks < if game.bench().is_some() { TICKS_BETWEEN_SHOWS } else { TICKS_PER_MOVE } {
            return None;
        }
        self.idle_ticks = 0;
        match game.bench() {
            Some(workshop) => Some(Action::Work(next_job(workshop))),
            None => next_move(game),
        }
    }
}

/// Each generator in turn, and each solver after each.
fn next_job(workshop: &Workshop) -> Job {
    let recipe = workshop.recipe();
    match workshop.show().map(super::Show::task) {
        Some(Task::Build(..)) => Job::Solve(Search::BreadthFirst),
        Some(Task::Solve(Search::BreadthFirst)) => Job::Solve(Search::DepthFirst),
        Some(Task::Solve(Search::DepthFirst)) => Job::Solve(Search::AStar),
        _ => Job::Build(Recipe {
            generator: Generator::ALL[(recipe.generator as usize + 1) % Generator::ALL.len()],
            ..recipe
        }),
    }
}

fn next_move(game: &Labyrinth) -> Option<Action> {
    let walk = game.walk()?;
    let (pose, size) = (walk.pose(), walk.mapped().size());
    let hoped_open = Grid::from_fn(size, |pos| match game {
        _ if walk.mapped()[pos] => !game.is_barred(pos),
        // Floors are generated, so anyone soon learns where the pillars and the border are.
        Labyrinth::Descent(_) => {
            [pose.pos, walk.maze().goal()].contains(&pos)
                || ((pos.x | pos.y) % 2 == 1 && size.contains(pos.offset(1, 1)) && pos.x.min(pos.y) > 0)
        }
        _ => true,
    });
    let target = game.descent().and_then(|descent| errand(descent, walk, &hoped_open)).unwrap_or(walk.maze().goal());
    let next = *hoped_open.route(pose.pos..=target, Search::AStar, |&is_open| is_open, |_| {})?.get(1)?;
    Some(Action::Move(pose.toward(next)))
}

/// Where to go before the stairs: a flask close by, the next key, or somewhere that may hide that key.
fn errand(descent: &Descent, walk: &Walk, hoped_open: &Grid<bool>) -> Option<Pos> {
    let steps = hoped_open.distances(walk.pose().pos, |&is_open| is_open);
    let seen = descent.things().iter().filter(|&&(pos, _)| walk.mapped()[pos]);
    let wanted = seen.filter(|&&(pos, thing)| match thing {
        Thing::Oil => steps[pos].is_some_and(|steps| steps <= FLASK_REACH),
        Thing::Key(_) => steps[pos].is_some(),
        Thing::Gate(_) => false,
    });
    let lacks_a_key = descent.things().iter().any(|(_, thing)| matches!(thing, Thing::Key(_)));
    let is_unseen_room =
        |pos: &Pos| lacks_a_key && pos.x & pos.y & 1 == 1 && !walk.mapped()[*pos] && steps[*pos].is_some();
    let unseen = || steps.size().positions().filter(is_unseen_room).min_by_key(|&pos| steps[pos]);
    wanted.map(|&(pos, _)| pos).min_by_key(|&pos| steps[pos]).or_else(unseen)
}
