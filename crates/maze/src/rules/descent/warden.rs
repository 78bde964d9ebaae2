//! Wardens, who walk fixed loops.

use masume_grid::{Direction, Grid, Pos, Search};
use serde::{Deserialize, Serialize};

/// A warden on a longer loop would hardly ever be seen twice.
const LONGEST_ROUND: usize = 40;

/// The cells of a warden's loop, from where it begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warden(pub Vec<Pos>);

impl Warden {
    /// A warden on the shortest loop of `free` cells that leaves `first` by `way`, if there is a short one.
    pub(super) fn leaving(first: Pos, way: Direction, free: &Grid<bool>) -> Option<Self> {
        let (mut free, [back, next]) = (free.clone(), [first + way.opposite(), first + way]);
        std::mem::replace(&mut free[first], false).then_some(())?;
        let rest = free.route(next..=back, Search::BreadthFirst, |&is_free| is_free, |_| {})?;
        (rest.len() < LONGEST_ROUND).then(|| Self([first].into_iter().chain(rest).collect()))
    }

    /// Where it is after so many beats, and where it goes next.
    pub fn stride(&self, beats: u32) -> [Pos; 2] {
        [0, 1].map(|ahead| self.0[(beats as usize % self.0.len() + ahead) % self.0.len()])
    }
}

/// Whether two who take these strides end in one cell, or pass through each other.
pub(super) fn meet(one: [Pos; 2], other: [Pos; 2]) -> bool {
    one[1] == other[1] || one == [other[1], other[0]]
}
