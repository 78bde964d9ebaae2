//! The generators that raise walls on open ground. The maze is perfect because each wall meets the border by one route.

use masume_grid::{Direction, Grid, Pos, Size};
use rand::seq::SliceRandom;

use super::site::{Site, along, halved};
use crate::rules::Cell::{self, Path, Wall};

impl<W: FnMut(Pos, Cell)> Site<W> {
    pub fn extend_walls(&mut self) {
        let mut pillars: Vec<Pos> = self.pillars().collect();
        pillars.shuffle(&mut self.random);
        // The number of the wall that each pillar is in. The border is 0.
        let mut owners = Grid::from_fn(Size::new(self.extent().width + 1, self.extent().height + 1), |_| 0_u32);
        let mut trail = Vec::new();
        for (number, first) in (1..).zip(pillars) {
            if self.get(first) == Some(Wall) {
                continue;
            }
            self.set(first, Wall);
            trail.clear();
            trail.push(first);
            while let Some(&tip) = trail.last() {
                owners[halved(tip)] = number;
                // A wall that has curled in on itself grows on from further back.
                let Some(way) = self.pick_way(|_, way| owners[halved(along(tip, way, 2))] != number) else {
                    trail.pop();
                    continue;
                };
                if self.get(along(tip, way, 2)) == Some(Wall) {
                    self.set(along(tip, way, 1), Wall);
                    break;
                }
                trail.push(self.run(tip, way, Wall));
            }
        }
    }

    pub fn topple_poles(&mut self) {
        for pillar in self.pillars() {
            // A lower pole that fell upward could close a ring of walls.
            let may_fall = |way| way != Direction::North || pillar.y == 2;
            let way = self.pick_way(|site, way| may_fall(way) && site.get(along(pillar, way, 1)) == Some(Path));
            self.set(along(pillar, way.expect("nothing has fallen on a pole's south side yet"), 1), Wall);
        }
    }
}
