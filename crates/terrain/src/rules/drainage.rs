//! Where the rain on each point goes. A flood that rises from the sea and the edge finds the way out of every hollow.

use std::{
    collections::VecDeque,
    hint::{black_box, select_unpredictable},
};

use masume_grid::Direction;

use super::{Cancelled, Heights, Progress, Relief, heights::speckle};

/// The flood takes heights in so many steps, and within each in the order that it reaches them.
const LEVELS: usize = 4096;
/// The points of one level lie all over the land, and few are in the processor's cache. Reading around so many in a row
/// has it fetch them side by side, where the flood would wait for each in turn.
const FETCHED_AT_ONCE: usize = 64;

/// Points are known by their place in reading order.
pub(super) struct Drainage {
    /// Every point that drains to another, each after the one that it drains to.
    pub order: Vec<u32>,
    /// For each point, the one that it drains to. For the sea and the edge, that is itself.
    pub next: Vec<u32>,
    /// For each point, how many drain through it, itself included.
    pub catchment: Vec<f32>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Dry,
    Reached,
    Flooded,
}

impl Drainage {
    /// `salt` shakes the choice among nearly equal ways, which would otherwise run ruler-straight.
    pub async fn of(heights: &Heights, sea: Option<f32>, salt: u32, progress: &Progress) -> Result<Self, Cancelled> {
        let (cells, width) = (heights.cells(), usize::from(heights.size().width));
        let ways = Direction::ALL
            .map(Direction::offset)
            .map(|(x, y)| (y as isize * width as isize + x as isize, if x * y == 0 { 1.0 } else { 0.707 }));
        let level_of = |index: usize| ((cells[index] * LEVELS as f32) as usize).min(LEVELS - 1);
        let mut states: Vec<State> = cells
            .iter()
            .map(|&height| if sea.is_some_and(|sea| height <= sea) { State::Flooded } else { State::Dry })
            .collect();
        let edge = (0..width)
            .chain(cells.len() - width..cells.len())
            .chain((0..cells.len()).step_by(width).flat_map(|first| [first, first + width - 1]));
        edge.for_each(|index| states[index] = State::Flooded);

        let mut next: Vec<u32> = (0..cells.len() as u32).collect();
        let mut waiting = vec![VecDeque::new(); LEVELS];
        for index in 0..cells.len() {
            let outlet = || {
                ways.iter()
                    .map(|way| index.wrapping_add_signed(way.0))
                    .filter(|&near| states[near] == State::Flooded)
                    .min_by(|&a, &b| cells[a].total_cmp(&cells[b]))
            };
            if states[index] == State::Dry
                && let Some(outlet) = outlet()
            {
                (states[index], next[index]) = (State::Reached, outlet as u32);
                waiting[level_of(index).max(level_of(outlet))].push_back(index as u32);
            }
        }

        let mut order = Vec::new();
        for level in 0..LEVELS {
            let mut fetched = 0;
            while let Some(&first) = waiting[level].front() {
                if fetched == 0 {
                    let coming = waiting[level].iter().take(FETCHED_AT_ONCE);
                    fetched = coming.len();
                    let rows =
                        coming.flat_map(|&index| [index as usize - width, index as usize, index as usize + width]);
                    black_box(rows.fold(0, |sum, near| sum ^ cells[near].to_bits() ^ next[near] ^ states[near] as u32));
                }
                fetched -= 1;
                waiting[level].pop_front();
                let index = first as usize;
                if order.len() % 16_384 == 0 {
                    progress.reach(order.len(), cells.len()).await?;
                }
                let lean = 0.45 * speckle(index as u32, 0, [salt, 0]);
                // On rough land no branch here could be foreseen, so there are none.
                let (mut steepest, mut outlet, mut dry_ways) = (0.0, next[index], 0_u8);
                for (number, &(offset, nearness)) in ways.iter().enumerate() {
                    let near = index.wrapping_add_signed(offset);
                    let fall = (cells[index] - cells[near]) * nearness * if number % 2 == 0 { 1.0 } else { 1.0 + lean };
                    let fall = fall * f32::from(states[near] == State::Flooded);
                    outlet = select_unpredictable(fall > steepest, near as u32, outlet);
                    steepest = fall.max(steepest);
                    dry_ways |= u8::from(states[near] == State::Dry) << number;
                }
                next[index] = outlet;
                while let Some(number) = dry_ways.lowest_one() {
                    dry_ways &= dry_ways - 1;
                    let near = index.wrapping_add_signed(ways[number as usize].0);
                    (states[near], next[near]) = (State::Reached, index as u32);
                    waiting[level_of(near).max(level)].push_back(near as u32);
                }
                states[index] = State::Flooded;
                order.push(index as u32);
            }
            waiting[level] = VecDeque::new();
        }

        let mut catchment = vec![1.0; cells.len()];
        order.iter().rev().for_each(|&index| catchment[next[index as usize] as usize] += catchment[index as usize]);
        Ok(Self { order, next, catchment })
    }

    /// The share of the land that each point drains.
    pub async fn shares(heights: &Heights, sea: Option<f32>, progress: &Progress) -> Result<Heights, Cancelled> {
        let (catchment, mut shares) = (Self::of(heights, sea, 0, progress).await?.catchment, heights.clone());
        shares
            .cells_mut()
            .iter_mut()
            .zip(catchment)
            .for_each(|(share, points)| *share = points / heights.span().powi(2));
        Ok(shares)
    }
}
