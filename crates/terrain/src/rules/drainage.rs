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

/// All that the flood knows of a point, side by side, since it spends most of its time waiting for memory.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Point {
    height: f32,
    state: State,
    /// Which of the eight ways it drains, or [`NOWHERE`].
    outlet: u8,
}

const NOWHERE: u8 = 8;

impl Point {
    fn level(self) -> usize {
        ((self.height * LEVELS as f32) as usize).min(LEVELS - 1)
    }
}

impl Drainage {
    /// `salt` shakes the choice among nearly equal ways, which would otherwise run ruler-straight.
    pub async fn of(heights: &Heights, sea: Option<f32>, salt: u32, progress: &Progress) -> Result<Self, Cancelled> {
        let width = usize::from(heights.size().width);
        let steps = Direction::ALL.map(Direction::offset).map(|(x, y)| y as isize * width as isize + x as isize);
        let mut points = at_low_water(heights, sea);
        let mut waiting = shores(&mut points, steps);
        let mut order = Vec::new();
        for level in 0..LEVELS {
            let mut fetched = 0;
            while let Some(&first) = waiting[level].front() {
                if fetched == 0 {
                    let coming = waiting[level].iter().take(FETCHED_AT_ONCE);
                    fetched = coming.len();
                    let rows =
                        coming.flat_map(|&index| [index as usize - width, index as usize, index as usize + width]);
                    black_box(rows.fold(0, |sum, near| sum ^ points[near - 1].outlet ^ points[near + 1].outlet));
                }
                fetched -= 1;
                waiting[level].pop_front();
                if order.len() % 16_384 == 0 {
                    progress.reach(order.len(), points.len()).await?;
                }
                let mut dry_ways = flood(&mut points, first as usize, steps, salt);
                while let Some(way) = dry_ways.lowest_one() {
                    dry_ways &= dry_ways - 1;
                    let near = (first as usize).wrapping_add_signed(steps[way as usize]);
                    let back = Direction::ALL[way as usize].opposite();
                    (points[near].state, points[near].outlet) = (State::Reached, back as u8);
                    waiting[points[near].level().max(level)].push_back(near as u32);
                }
                order.push(first);
            }
            waiting[level] = VecDeque::new();
        }

        let step_from = |point: Point| steps.get(usize::from(point.outlet)).map_or(0, |&step| step as i32);
        let next: Vec<u32> =
            (0_u32..).zip(points).map(|(index, point)| index.wrapping_add_signed(step_from(point))).collect();
        let mut catchment = vec![1.0; next.len()];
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

/// The points, with only the sea and the edge flooded.
fn at_low_water(heights: &Heights, sea: Option<f32>) -> Vec<Point> {
    let (cells, width) = (heights.cells(), usize::from(heights.size().width));
    let state_at = |height| if sea.is_some_and(|sea| height <= sea) { State::Flooded } else { State::Dry };
    let mut points: Vec<Point> =
        cells.iter().map(|&height| Point { height, state: state_at(height), outlet: NOWHERE }).collect();
    let edge = (0..width)
        .chain(cells.len() - width..cells.len())
        .chain((0..cells.len()).step_by(width).flat_map(|first| [first, first + width - 1]));
    edge.for_each(|index| points[index].state = State::Flooded);
    points
}

/// Reaches the dry points beside flooded ones, and gives them by the level at which the flood will take them.
fn shores(points: &mut [Point], steps: [isize; 8]) -> Vec<VecDeque<u32>> {
    let mut waiting = vec![VecDeque::new(); LEVELS];
    for index in 0..points.len() {
        let lowest_water = || {
            (0..)
                .zip(steps.map(|step| points[index.wrapping_add_signed(step)]))
                .filter(|(_, near)| near.state == State::Flooded)
                .min_by(|(_, a), (_, b)| f32::total_cmp(&{ a.height }, &{ b.height }))
        };
        if points[index].state == State::Dry
            && let Some((way, water)) = lowest_water()
        {
            (points[index].state, points[index].outlet) = (State::Reached, way);
            waiting[points[index].level().max(water.level())].push_back(index as u32);
        }
    }
    waiting
}

/// Floods a point, which drains by its steepest fall to a flooded one. Gives a bit for each way that is still dry.
fn flood(points: &mut [Point], index: usize, steps: [isize; 8], salt: u32) -> u8 {
    let Point { height, mut outlet, .. } = points[index];
    let lean = 0.45 * speckle(index as u32, 0, [salt, 0]);
    // On rough land no branch here could be foreseen, so there are none.
    let (mut steepest, mut dry_ways) = (0.0, 0);
    for (way, step) in (0..).zip(steps) {
        let near = points[index.wrapping_add_signed(step)];
        let fall = height - near.height;
        let fall = if way % 2 == 0 { fall } else { fall * 0.707 * (1.0 + lean) };
        let fall = fall * f32::from(near.state == State::Flooded);
        outlet = select_unpredictable(fall > steepest, way, outlet);
        steepest = fall.max(steepest);
        dry_ways |= u8::from(near.state == State::Dry) << way;
    }
    (points[index].state, points[index].outlet) = (State::Flooded, outlet);
    dry_ways
}
