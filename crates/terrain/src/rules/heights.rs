//! A grid of heights, read between its points and at other sizes.

use masume_grid::{Grid, Pos, Size};

use super::{Cancelled, Progress, at_once};

/// Heights from 0 to 1, at points that span the land from edge to edge.
pub type Heights = Grid<f32>;

/// A place on the land, from 0 to 1 eastward and southward.
pub type Point = [f32; 2];

pub(super) fn square(side: u16) -> Size {
    Size::new(side, side)
}

#[inline]
pub(super) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The two points that a place lies between in a line of so many, and its share of the way from the first.
#[inline]
fn between(place: f32, points: u16) -> (usize, usize, f32) {
    let last = usize::from(points) - 1;
    let first = (place.max(0.0) as usize).min(last);
    (first, (first + 1).min(last), (place - first as f32).clamp(0.0, 1.0))
}

/// What can be asked of [`Heights`].
pub trait Relief {
    /// The height at any place. Beyond the edge it is the edge's.
    fn height_at(&self, point: Point) -> f32;

    /// The rise to the east and to the south at `pos`, in heights for each longest side.
    fn rise_at(&self, pos: Pos) -> [f32; 2];

    /// The steps from edge to edge along the longest side.
    fn span(&self) -> f32;

    /// The size with the same shape whose longest side is at most `side`.
    fn size_within(&self, side: u16) -> Size;

    /// The same land at another size.
    fn resized(&self, size: Size, progress: &Progress) -> impl Future<Output = Result<Heights, Cancelled>> + Send;

    /// The same land, made smaller if its longest side is more than `side`.
    fn within(&self, side: u16) -> Heights {
        at_once(self.resized(self.size_within(side), &Progress::default())).expect("nobody can cancel this")
    }
}

impl Relief for Heights {
    fn height_at(&self, [east, south]: Point) -> f32 {
        let Size { width, height } = self.size();
        let ((left, right, across), (upper, lower, down)) =
            (between(east * f32::from(width - 1), width), between(south * f32::from(height - 1), height));
        let [upper, lower] = [upper, lower].map(|y| mix(self.row(y)[left], self.row(y)[right], across));
        mix(upper, lower, down)
    }

    fn rise_at(&self, pos: Pos) -> [f32; 2] {
        [(1, 0), (0, 1)].map(|(x, y)| {
            let [before, after] = [-1, 1].map(|way| self.size().clamp(pos.offset(way * x, way * y)));
            (self[after] - self[before]) * self.span() / before.walking_distance(after).max(1) as f32
        })
    }

    fn span(&self) -> f32 {
        f32::from(self.size().width.max(self.size().height) - 1)
    }

    fn size_within(&self, side: u16) -> Size {
        let scale = (f32::from(side - 1) / self.span()).min(1.0);
        let [width, height] =
            [self.size().width, self.size().height].map(|old| ((f32::from(old - 1) * scale).round() as u16).max(1) + 1);
        Size::new(width, height)
    }

    async fn resized(&self, size: Size, progress: &Progress) -> Result<Heights, Cancelled> {
        let source =
            |index: usize, old: u16, new: u16| between((index * usize::from(old - 1)) as f32 / f32::from(new - 1), old);
        let columns: Vec<_> = (0..size.width.into()).map(|x| source(x, self.size().width, size.width)).collect();
        progress
            .by_rows(size, |y, row| {
                let (upper, lower, down) = source(y, self.size().height, size.height);
                let (upper, lower) = (self.row(upper), self.row(lower));
                for (height, &(left, right, across)) in row.iter_mut().zip(&columns) {
                    *height = mix(mix(upper[left], upper[right], across), mix(lower[left], lower[right], across), down);
                }
            })
            .await
    }
}

/// The lowest and the highest.
pub(super) fn range_of(heights: &Heights) -> (f32, f32) {
    heights.cells().iter().fold((f32::MAX, f32::MIN), |(low, high), &height| {
        (if height < low { height } else { low }, if height > high { height } else { high })
    })
}

/// A number from -1 to 1 that looks random, and is always the same for the same place and `key`.
#[inline]
pub(super) fn speckle(x: u32, y: u32, [first, second]: [u32; 2]) -> f32 {
    let mixed = (x.wrapping_mul(0x9e37_79b1) ^ first).wrapping_add(y.wrapping_mul(0x85eb_ca77));
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) ^ second;
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39);
    (mixed ^ (mixed >> 15)) as i32 as f32 / 2_147_483_648.0
}

/// The rows before, at and after `y`. Beyond the edge is the edge again.
pub(super) fn rows_about<T>(grid: &Grid<T>, y: usize) -> [&[T]; 3] {
    [y.saturating_sub(1), y, (y + 1).min(usize::from(grid.size().height) - 1)].map(|y| grid.row(y))
}

/// Sets each cell of `row` from the cell at its place in the middle of `rows`, and those to its north, south, west and east.
#[inline(always)]
pub(super) fn from_neighbours<T>(row: &mut [T], [above, own, below]: [&[f32]; 3], rule: impl Fn(f32, [f32; 4]) -> T) {
    let last = row.len() - 1;
    // The ends are done apart, so that the loop between them has no branch and does many cells at once.
    for (((cell, &[west, height, east]), &north), &south) in
        row[1..].iter_mut().zip(own.array_windows()).zip(&above[1..]).zip(&below[1..])
    {
        *cell = rule(height, [north, south, west, east]);
    }
    for x in [0, last] {
        row[x] = rule(own[x], [above[x], below[x], own[x.saturating_sub(1)], own[(x + 1).min(last)]]);
    }
}
