//! The generators that open paths in solid rock, and braiding, which opens more.

use masume_grid::{Direction, Grid, Pos};
use rand::{RngExt, seq::SliceRandom};

use super::site::{Site, along, halved};
use crate::rules::Cell::{self, Path, Wall};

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
        let sides = self.rooms().flat_map(|room| [(room, Direction::East), (room, Direction::South)]);
        let mut walls: Vec<_> = sides.filter(|&(room, way)| self.leads_to_a_room(room, way)).collect();
        walls.shuffle(&mut self.random);

        let width = u32::from(self.extent().width);
        let mut parts = Parts::apart(width * u32::from(self.extent().height));
        let number = |room: Pos| halved(room).y.unsigned_abs() * width + halved(room).x.unsigned_abs();
        for (room, way) in walls {
            if parts.join(number(room), number(along(room, way, 2))) {
                self.set(along(room, way, 1), Path);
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

/// Which rooms hang together: each points toward the lowest-numbered of its part.
struct Parts(Vec<u32>);

impl Parts {
    fn apart(rooms: u32) -> Self {
        Self((0..rooms).collect())
    }

    fn root(&mut self, mut room: u32) -> u32 {
        while self.0[room as usize] != room {
            let grandparent = self.0[self.0[room as usize] as usize];
            self.0[room as usize] = grandparent;
            room = grandparent;
        }
        room
    }

    /// Says whether the two were apart until now.
    fn join(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one.max(other) as usize] = one.min(other);
        one != other
    }
}
