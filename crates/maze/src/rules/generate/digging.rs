//! The generators that open paths in solid rock, and braiding, which opens more.

use std::hint::black_box;

use masume_grid::{Direction, Grid, Pos};
use rand::{RngExt, seq::SliceRandom};

use super::site::{Site, along, halved};
use crate::rules::Cell::{self, Path, Wall};

const FETCHED_AT_ONCE: usize = 64;

impl<W: FnMut(Pos, Cell)> Site<W> {
    #[inline]
    fn leads_to_rock(&self, room: Pos, way: Direction) -> bool {
        self.get(along(room, way, 2)) == Some(Wall)
    }

    fn leads_to_a_room(&self, room: Pos, way: Direction) -> bool {
        self.get(along(room, way, 2)).is_some()
    }

    pub fn dig(&mut self) {
        let mut trail = vec![self.open_first_room()];
        while let Some(mut room) = trail.pop() {
            while let Some(way) = self.pick_way(|site, way| site.leads_to_rock(room, way)) {
                trail.push(room);
                room = self.run(room, way, Path);
            }
        }
    }

    pub fn prim(&mut self) {
        let (mut frontier, mut newest) = (Vec::new(), Some(self.open_first_room()));
        loop {
            if let Some(room) = newest {
                let ways = Direction::ORTHOGONAL.into_iter().filter(|&way| self.leads_to_rock(room, way));
                frontier.extend(ways.map(|way| (room, way)));
            }
            if frontier.is_empty() {
                return;
            }
            let (room, way) = frontier.swap_remove(self.random.random_range(0..frontier.len()));
            newest = self.leads_to_rock(room, way).then(|| self.run(room, way, Path));
        }
    }

    pub fn kruskal(&mut self) {
        let width = u32::from(self.extent().width);
        let mut walls = Vec::with_capacity(2 * self.extent().area());
        for (number, room) in (0..).zip(self.rooms()) {
            let sides = [Side(2 * number), Side(2 * number + 1)];
            walls.extend(sides.into_iter().filter(|side| self.leads_to_a_room(room, side.way())));
        }
        walls.shuffle(&mut self.random);

        let mut parts = Parts::apart(self.extent().area());
        for batch in walls.chunks(FETCHED_AT_ONCE) {
            parts.fetch(batch.iter().flat_map(|side| side.rooms(width)));
            for &side in batch {
                let [room, other] = side.rooms(width);
                if parts.join(room, other) {
                    let [x, y] = [room % width, room / width].map(|place| 2 * place as i32 + 1);
                    self.set(along(Pos::new(x, y), side.way(), 1), Path);
                }
            }
        }
    }

    pub fn wilson(&mut self) {
        self.open_first_room();
        // Keeping only the last way out of each room erases a walk's loops.
        let mut exits = Grid::from_fn(self.extent(), |_| Direction::North);
        for first in self.rooms() {
            let mut room = first;
            while self.get(room) == Some(Wall) {
                let way = Direction::ORTHOGONAL[(self.random.random::<u32>() % 4) as usize];
                if self.leads_to_a_room(room, way) {
                    exits[halved(room)] = way;
                    self.pass_over(room);
                    room = along(room, way, 2);
                }
            }
            room = first;
            while self.get(room) == Some(Wall) {
                let way = exits[halved(room)];
                self.set(room, Path);
                self.set(along(room, way, 1), Path);
                room = along(room, way, 2);
            }
        }
    }

    pub fn braid(&mut self, percent: u8) {
        for room in self.rooms() {
            let is_walled = |site: &Self, way| site.get(along(room, way, 1)) == Some(Wall);
            let is_dead_end = Direction::ORTHOGONAL.into_iter().filter(|&way| is_walled(self, way)).count() == 3;
            if is_dead_end
                && self.random.random_range(0..100) < percent
                && let Some(way) = self.pick_way(|site, way| is_walled(site, way) && site.leads_to_a_room(room, way))
            {
                self.set(along(room, way, 1), Path);
            }
        }
    }
}

/// The east or south side of a room: twice the room's number in reading order, and one more for the south.
#[derive(Clone, Copy)]
struct Side(u32);

impl Side {
    fn way(self) -> Direction {
        [Direction::East, Direction::South][self.0 as usize % 2]
    }

    /// The numbers of the rooms that it lies between, with `width` rooms to a row.
    fn rooms(self, width: u32) -> [u32; 2] {
        [self.0 / 2, self.0 / 2 + [1, width][self.0 as usize % 2]]
    }
}

/// Which rooms hang together. Each holds the number of one nearer the root of its part, and a root minus the part's size.
struct Parts(Vec<i32>);

impl Parts {
    fn apart(rooms: usize) -> Self {
        Self(vec![-1; rooms])
    }

    /// The next room toward the root, or the root itself.
    fn above(&self, room: u32) -> u32 {
        self.0[room as usize].try_into().unwrap_or(room)
    }

    /// Reads toward the roots of `rooms`, so that the processor fetches them side by side and not each in turn.
    fn fetch(&self, rooms: impl Iterator<Item = u32> + Clone) {
        black_box(rooms.clone().fold(0, |sum, room| sum ^ self.0[room as usize]));
        black_box(rooms.fold(0, |sum, room| sum ^ self.0[self.above(room) as usize]));
    }

    fn root(&mut self, mut room: u32) -> usize {
        while self.0[room as usize] >= 0 {
            let grandparent = self.above(self.above(room));
            self.0[room as usize] = grandparent as i32;
            room = grandparent;
        }
        room as usize
    }

    /// Says whether the two were apart until now.
    fn join(&mut self, one: u32, other: u32) -> bool {
        let [one, other] = [one, other].map(|room| self.root(room));
        if one != other {
            let (larger, smaller) = if self.0[one] < self.0[other] { (one, other) } else { (other, one) };
            self.0[larger] += std::mem::replace(&mut self.0[smaller], larger as i32);
        }
        one != other
    }
}
