use masume_grid::{Pos, Size};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::Random;

const BOX: Size = Size::new(3, 3);

/// Up to nine joined cells within 3×3. The middle one is always among them, so it is where the pointer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp([[bool; 3]; 3]);

impl Stamp {
    /// A random stamp of so many `cells`.
    pub fn generate(cells: u32, random: &mut Random) -> Self {
        let mut stamp = Self([[false; 3]; 3]);
        for _ in 1..cells {
            let held: Vec<Pos> = stamp.cells_around(Pos::new(1, 1)).collect();
            let touches = |pos: &Pos| held.iter().map(|cell| cell.walking_distance(*pos)).min() == Some(1);
            if let Some(pos) = BOX.positions().filter(touches).collect::<Vec<_>>().choose(random) {
                stamp.0[pos.y as usize][pos.x as usize] = true;
            }
        }
        stamp
    }

    /// The same, a quarter turn clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        Self(std::array::from_fn(|y| std::array::from_fn(|x| self.0[2 - x][y])))
    }

    /// Its cells when its middle is on `middle`.
    pub fn cells_around(self, middle: Pos) -> impl Iterator<Item = Pos> {
        let is_held = move |pos: &Pos| self.0[pos.y as usize][pos.x as usize] || *pos == Pos::new(1, 1);
        BOX.positions()
            .filter(is_held)
            .map(move |pos| Pos::new(middle.x.saturating_add(pos.x - 1), middle.y.saturating_add(pos.y - 1)))
    }
}
