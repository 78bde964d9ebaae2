//! Lays out a floor, and proves that it can be won.

use masume_grid::{Direction, Grid, Pos, Size};
use rand::{RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Warden, passage};
use crate::rules::{Cell, Depths, Generator, Maze, Plan, Random};

/// How many kinds of key there are.
pub const KEYS: u8 = 3;
/// No warden comes within so many steps of the start.
const SAFE_STEPS: u32 = 3;

/// Something that takes up a cell. Keys and gates have a number, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    /// A flask that feeds the torch.
    Oil,
    /// It opens all the gates with its number.
    Key(u8),
    /// A locked door.
    Gate(u8),
}

impl Thing {
    /// The key that this needs, if it is a gate that someone with so many keys cannot open.
    pub fn lock(self, keys: u8) -> Option<u8> {
        if let Self::Gate(key) = self { (key >= keys).then_some(key) } else { None }
    }
}

/// A floor as it is before anyone enters.
#[derive(Clone, Debug)]
pub struct Floor {
    /// Its walls.
    pub maze: Maze,
    /// What lies about.
    pub things: Vec<(Pos, Thing)>,
    /// Who walks there.
    pub wardens: Vec<Warden>,
    /// Where to be after each beat, to reach the goal without meeting a warden.
    pub passage: Vec<Pos>,
}

impl Floor {
    /// The floor at `depth`.
    pub fn generate(tuning: &Depths, depth: u32, random: &mut Random) -> Self {
        let side = 2 * tuning.rooms_across.at(depth) as u16 + 1;
        let generator = Generator::ALL[random.random_range(0..Generator::ALL.len() as u32) as usize];
        let plan = Plan::new(generator, Size::new(side, side)).expect("the tuning's bounds allow only good sizes");
        let maze = plan.braided(tuning.braid_percent.get() as u8).generate(random.random());
        let from_start = maze.cells().distances(maze.start(), Cell::is_open);
        let mut cells: Vec<Pos> =
            maze.cells().iter().filter(|&(_, &cell)| cell == Cell::Path).map(|(pos, _)| pos).collect();
        cells.shuffle(random);

        let mut floor = Self { maze, things: Vec::new(), wardens: Vec::new(), passage: Vec::new() };
        floor.lock(tuning.keys.at(depth), &cells, &from_start);
        floor.scatter_oil(tuning.flasks.at(depth), &cells);
        floor.post_wardens(tuning.wardens.at(depth), &cells, &from_start);
        // With no wardens there is always a passage, so this ends.
        loop {
            match passage::find(&floor) {
                Some(passage) => return Self { passage, ..floor },
                None => drop(floor.wardens.pop().expect("each key lies before its gates")),
            }
        }
    }

    /// A gate on every cell at one distance from the start bars all routes, however many loops there are.
    fn lock(&mut self, keys: u32, cells: &[Pos], from_start: &Grid<Option<u32>>) {
        let to_goal = self.maze.cells().distances(self.maze.goal(), Cell::is_open);
        let [there, onward] = [from_start, &to_goal].map(|field| move |pos: Pos| field[pos].unwrap_or(0));
        let (length, mut last_bar) = (there(self.maze.goal()), 0);
        for key in 0..keys {
            // The cells between rooms, where a gate fits, are an even number of steps from the start.
            let bar = ((length - 2) * (key + 2) / (keys + 1)) & !1;
            let before_the_bar =
                cells.iter().filter(|&&pos| (last_bar + 1..bar).contains(&there(pos)) && there(pos) % 2 == 1);
            let Some(&hiding_place) = before_the_bar.max_by_key(|&&pos| there(pos) + onward(pos)) else { return };
            self.things.push((hiding_place, Thing::Key(key as u8)));
            self.things
                .extend(cells.iter().filter(|&&pos| there(pos) == bar).map(|&pos| (pos, Thing::Gate(key as u8))));
            last_bar = bar;
        }
    }

    /// Flasks go in dead ends first, to make up for finding one.
    fn scatter_oil(&mut self, flasks: u32, cells: &[Pos]) {
        let is_free_room =
            |pos: &Pos| pos.x % 2 == 1 && pos.y % 2 == 1 && self.things.iter().all(|thing| thing.0 != *pos);
        let mut rooms: Vec<Pos> = cells.iter().copied().filter(is_free_room).collect();
        rooms.sort_by_key(|&pos| self.maze.ways_from(pos).count() > 1);
        self.things.extend(rooms.into_iter().take(flasks as usize).map(|pos| (pos, Thing::Oil)));
    }

    fn post_wardens(&mut self, wardens: u32, cells: &[Pos], from_start: &Grid<Option<u32>>) {
        let mut free = from_start.map(|steps| steps.is_some_and(|steps| steps > SAFE_STEPS));
        self.things.iter().filter(|(_, thing)| matches!(thing, Thing::Gate(_))).for_each(|&(pos, _)| free[pos] = false);
        for (&first, way) in cells.iter().zip(Direction::ORTHOGONAL.into_iter().cycle()) {
            if self.wardens.len() < wardens as usize
                && let Some(warden) = Warden::leaving(first, way, &free)
            {
                warden.0.iter().for_each(|&pos| free[pos] = false);
                self.wardens.push(warden);
            }
        }
    }
}
