//! Makes mazes. Each generator serves both full speed and a step-by-step display, which only watches it.
//!
//! A *room* is a cell that is odd in both coordinates, and always path. A *pillar* is even in both, and always wall.
//! A generator decides the cells between them.

mod building;
mod digging;
mod site;

use masume_grid::{Pos, Size};
use serde::{Deserialize, Serialize};
use site::Site;

use super::{Cell, Maze};

/// A way to make a perfect maze: one with a single route between any two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Generator {
    /// Digs on until it is stuck, and then backtracks. Long corridors, and few dead ends.
    Dig,
    /// Grows walls from pillars until they meet a standing wall.
    Walls,
    /// Topples each pillar on a free side.
    Poles,
    /// Opens walls in random order, wherever that joins two parts.
    Kruskal,
    /// Spreads from one room through any wall of its frontier.
    Prim,
    /// Adds random walks with their loops erased. Every maze is as likely as any other.
    Wilson,
}

impl Generator {
    /// All of them.
    pub const ALL: [Self; 6] = [Self::Dig, Self::Walls, Self::Poles, Self::Kruskal, Self::Prim, Self::Wilson];

    /// Its name on the command line and in options.
    pub fn id(self) -> &'static str {
        ["dig", "walls", "poles", "kruskal", "prim", "wilson"][self as usize]
    }

    /// What it has at `pos` before its first step, inside the border.
    #[inline]
    fn ground(self, pos: Pos) -> Cell {
        match self {
            Self::Walls => Cell::Path,
            Self::Poles if pos.x % 2 == 1 || pos.y % 2 == 1 => Cell::Path,
            Self::Kruskal if pos.x & pos.y & 1 == 1 => Cell::Path,
            _ => Cell::Wall,
        }
    }
}

/// A size that no generator can fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a maze cannot be {0}: both sides must be odd, from {SHORTEST_SIDE} to {most}", most = Maze::LARGEST.width)]
pub struct BadSize(pub Size);

const SHORTEST_SIDE: u16 = 5;

/// All that decides a maze, but its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    generator: Generator,
    size: Size,
    braid_percent: u8,
}

impl Plan {
    /// A perfect maze of `size` cells, the border included.
    pub fn new(generator: Generator, size: Size) -> Result<Self, BadSize> {
        let fits = |side: u16| side % 2 == 1 && (SHORTEST_SIDE..=Maze::LARGEST.width).contains(&side);
        (fits(size.width) && fits(size.height))
            .then_some(Self { generator, size, braid_percent: 0 })
            .ok_or(BadSize(size))
    }

    /// The same, after which each dead end has this chance to be opened into a loop.
    pub fn braided(self, percent: u8) -> Self {
        Self { braid_percent: percent, ..self }
    }

    /// Its method.
    pub fn generator(self) -> Generator {
        self.generator
    }

    /// What is at `pos` before the first step.
    #[inline]
    pub fn ground(self, pos: Pos) -> Cell {
        let is_inside = |place: i32, side: u16| 0 < place && place < i32::from(side) - 1;
        if is_inside(pos.x, self.size.width) && is_inside(pos.y, self.size.height) {
            self.generator.ground(pos)
        } else {
            Cell::Wall
        }
    }

    /// The maze for `seed`.
    pub fn generate(self, seed: u64) -> Maze {
        self.generate_watched(seed, |_, _| {})
    }

    /// The maze for `seed`. `watch` sees each change to the [`ground`](Self::ground) in turn, up to the doors.
    pub fn generate_watched(self, seed: u64, watch: impl FnMut(Pos, Cell)) -> Maze {
        let mut site = Site::new(self, seed, watch);
        match self.generator {
            Generator::Dig => site.dig(),
            Generator::Walls => site.extend_walls(),
            Generator::Poles => site.topple_poles(),
            Generator::Kruskal => site.kruskal(),
            Generator::Prim => site.prim(),
            Generator::Wilson => site.wilson(),
        }
        if self.braid_percent > 0 {
            site.braid(self.braid_percent);
        }
        site.finish()
    }
}
