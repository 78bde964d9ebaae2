//! Diamond-square. Each point's noise depends only on where it is, so a small land is part of every larger one.

use masume_grid::Grid;
use rand::{RngExt, SeedableRng};

use super::{
    Cancelled, Heights, Progress, Random, Relief, Start,
    heights::{range_of, speckle, square},
    recipe::{DiamondSquare, Shape, share},
    shape::{PROBE_SIDE, SUMMIT},
};

/// The number of subdivisions that a land so many points wide has, the starting points counted as one.
pub(super) fn levels(side: u16) -> usize {
    side.next_power_of_two().ilog2() as usize - 1
}

/// The land after so many `levels`.
pub(super) async fn heights(
    settings: DiamondSquare,
    seed: u64,
    levels: usize,
    shape: Shape,
    side: u16,
    progress: &Progress,
) -> Result<Heights, Cancelled> {
    let key = Random::seed_from_u64(seed).random();
    let start = Grid::from_fn(square(3), |pos| match settings.start {
        Start::Island => f32::from((pos.x, pos.y) == (1, 1)),
        Start::Mountains => 0.5 + 0.5 * speckle(pos.x as u32, pos.y as u32, key),
    });
    let divided = async |levels: usize| {
        let mut heights = start.clone();
        for level in 1..levels {
            heights = subdivide(&heights, settings, level, key, progress).await?;
        }
        Ok(heights)
    };
    let (low, high) = range_of(&divided(self::levels(PROBE_SIDE)).await?);
    let low = if settings.start == Start::Island { 0.0 } else { low };
    let gain = SUMMIT / (high - low).max(1e-6);

    let mut heights = divided(levels).await?;
    if heights.size() != square(side) {
        heights = heights.resized(square(side), progress).await?;
    }
    progress
        .in_strips(&mut heights, |_, strip| {
            strip.iter_mut().for_each(|height| *height = (*height - low) * gain);
            shape.apply(strip);
        })
        .await?;
    Ok(heights)
}

/// Puts a point in the middle of each square, from its corners, and then on each side, from the four around that.
async fn subdivide(
    coarse: &Heights,
    settings: DiamondSquare,
    level: usize,
    [first, second]: [u32; 2],
    progress: &Progress,
) -> Result<Heights, Cancelled> {
    let squares = coarse.size().width - 1;
    let key = [first, second.wrapping_add((level as u32).wrapping_mul(0x68e3_1da4))];
    let reach = share(settings.strength_percent) * share(settings.roughness_percent).powi(level as i32 - 1);
    let noise = |x: u32, y: usize| reach * speckle(x, y as u32, key);
    let middles: Heights = progress
        .by_rows(square(squares), |y, row| {
            for (((middle, [a, b]), [c, d]), x) in
                row.iter_mut().zip(coarse.row(y).array_windows()).zip(coarse.row(y + 1).array_windows()).zip(0..)
            {
                *middle = (a + b + c + d) / 4.0 + noise(2 * x + 1, 2 * y + 1);
            }
        })
        .await?;

    // A point on the rim has only the two beside it, and on an island it stays where they are.
    let rim = |a: f32, b: f32, x: u32, y: usize| {
        a.midpoint(b) + if settings.start == Start::Island { 0.0 } else { noise(x, y) }
    };
    let last = usize::from(squares);
    progress
        .by_rows(square(2 * squares + 1), |y, row: &mut [f32]| {
            let (old, (pairs, end)) = (coarse.row(y / 2), row.as_chunks_mut());
            if y % 2 == 1 {
                let (next, middles) = (coarse.row(y / 2 + 1), middles.row(y / 2));
                pairs[0] = [rim(old[0], next[0], 0, y), middles[0]];
                for ((((pair, &[west, east]), north), south), x) in
                    pairs[1..].iter_mut().zip(middles.array_windows()).zip(&old[1..]).zip(&next[1..]).zip(1..)
                {
                    *pair = [(north + south + west + east) / 4.0 + noise(2 * x, y), east];
                }
                end[0] = rim(old[last], next[last], 2 * last as u32, y);
                return;
            }
            let sides = pairs.iter_mut().zip(old.array_windows()).zip(0..);
            if y == 0 || y == 2 * last {
                sides.for_each(|((pair, &[west, east]), x)| *pair = [west, rim(west, east, 2 * x + 1, y)]);
            } else {
                for ((((pair, &[west, east]), x), north), south) in
                    sides.zip(middles.row(y / 2 - 1)).zip(middles.row(y / 2))
                {
                    *pair = [west, (north + south + west + east) / 4.0 + noise(2 * x + 1, y)];
                }
            }
            end[0] = old[last];
        })
        .await
}
