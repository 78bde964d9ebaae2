//! Heights that grow with distance from a coastline, and a sea that deepens with it.

use masume_content::Bounded;
use masume_grid::{Grid, Pos};

use super::Coastline;
use crate::rules::{
    Algorithm, Cancelled, Heights, Point, Progress, Style,
    heights::{range_of, square},
    noise::Octaves,
    recipe::{Coast, Noise, Shape, share},
    shape::{PROBE_SIDE, SHORE, SUMMIT},
};

/// How far out the sea reaches its bed.
const SHELF: f32 = 0.09;
const NOWHERE: Point = [9.0, 9.0];

impl Coastline {
    pub(in crate::rules) async fn heights(
        &self,
        settings: &Coast,
        seed: u64,
        shape: Shape,
        side: u16,
        progress: &Progress,
    ) -> Result<Heights, Cancelled> {
        let furthest = range_of(&self.distances(PROBE_SIDE, progress).await?).1.max(1e-3);
        let ridges = Noise {
            style: Style::Billowy,
            scale_percent: Bounded::clamped(18),
            octaves: Bounded::clamped(8),
            persistence_percent: Bounded::clamped(48),
            lacunarity_percent: Bounded::clamped(200),
            falloff_percent: Bounded::clamped(0),
            warp_percent: Bounded::clamped(0),
        };
        let (ridges, hills, last) =
            (Octaves::new(Algorithm::Perlin, ridges, seed), share(settings.hills_percent), usize::from(side) - 1);
        let mut heights = self.distances(side, progress).await?;
        progress
            .in_strips(&mut heights, |first_row, strip| {
                let mut dips = vec![0.0; strip.len()];
                ridges.fill(usize::MAX, side.into(), first_row, &mut dips);
                for (y, (row, dips)) in (first_row..).zip(strip.chunks_mut(last + 1).zip(dips.chunks(last + 1))) {
                    for (x, (height, dip)) in row.iter_mut().zip(dips).enumerate() {
                        let (distance, from_rim) = (*height, x.min(y).min(last - x.max(y)) as f32 / last as f32);
                        *height = if distance > 0.0 {
                            SHORE + (SUMMIT - SHORE) * distance / furthest * (1.0 - hills * (0.8 * dip).min(0.95))
                        } else {
                            SHORE * (1.0 + distance / SHELF.min(from_rim - distance).max(1e-6)).max(0.0).powi(2)
                        };
                    }
                }
                shape.apply(strip);
            })
            .await?;
        Ok(heights)
    }

    /// How far each point is from the line: positive on land, and negative at sea.
    async fn distances(&self, side: u16, progress: &Progress) -> Result<Heights, Cancelled> {
        let span = f32::from(side - 1);
        let mut nearest = Grid::filled(square(side), NOWHERE);
        let mut crossings = vec![Vec::new(); side.into()];
        for corners in self.loops() {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                mark_beside([from, to], &mut nearest);
                let [first, end] = [from[1].min(to[1]), from[1].max(to[1])].map(|south| (south * span).ceil() as usize);
                for (y, row) in (first..end).zip(&mut crossings[first..]) {
                    row.push(from[0] + (to[0] - from[0]) * (y as f32 / span - from[1]) / (to[1] - from[1]));
                }
            }
        }
        spread(&mut nearest, progress).await?;
        progress
            .by_rows(square(side), |y, row| {
                let mut crossings = crossings[y].clone();
                crossings.sort_by(f32::total_cmp);
                let mut passed = 0;
                for (x, (distance, &shore)) in row.iter_mut().zip(nearest.row(y)).enumerate() {
                    let point = [x as f32 / span, y as f32 / span];
                    passed += crossings[passed..].iter().take_while(|&&east| east <= point[0]).count();
                    *distance = squared_distance(point, shore).sqrt() * if passed % 2 == 1 { 1.0 } else { -1.0 };
                }
            })
            .await
    }
}

#[inline]
fn squared_distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)
}

#[inline]
fn keep_nearer(best: &mut Point, point: Point, other: Point) {
    if squared_distance(point, other) < squared_distance(point, *best) {
        *best = other;
    }
}

/// Gives the grid points on either side of a segment their nearest points on it.
fn mark_beside([from, to]: [Point; 2], nearest: &mut Grid<Point>) {
    let (span, length_squared) = (f32::from(nearest.size().width - 1), squared_distance(from, to).max(1e-12));
    let along = |share: f32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    let steps = (2.0 * length_squared.sqrt() * span).ceil() as u32;
    for [east, south] in (0..steps).map(|step| along(step as f32 / steps as f32)) {
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let pos = Pos::new((east * span) as i32 + x, (south * span) as i32 + y);
            let point = [pos.x as f32 / span, pos.y as f32 / span];
            let share = [0, 1].map(|axis| (point[axis] - from[axis]) * (to[axis] - from[axis])).iter().sum::<f32>()
                / length_squared;
            keep_nearer(&mut nearest[pos], point, along(share.clamp(0.0, 1.0)));
        }
    }
}

/// Hands each point's nearest shore on to its neighbours, in one sweep down and one up.
async fn spread(nearest: &mut Grid<Point>, progress: &Progress) -> Result<(), Cancelled> {
    let side = usize::from(nearest.size().width);
    let places: Vec<f32> = (0..side).map(|index| index as f32 / (side - 1) as f32).collect();
    let mut previous = vec![NOWHERE; side];
    for (done, y) in (0..side).chain((0..side).rev()).enumerate() {
        progress.reach(done, 2 * side).await?;
        let row = &mut nearest.cells_mut()[y * side..][..side];
        for ((best, &east), &other) in row.iter_mut().zip(&places).zip(&previous) {
            keep_nearer(best, [east, places[y]], other);
        }
        // Both ways along the row at once, since each step has to wait for the one before it.
        for step in 1..side {
            for (x, from) in [(step, step - 1), (side - 1 - step, side - step)] {
                let other = row[from];
                keep_nearer(&mut row[x], [places[x], places[y]], other);
            }
        }
        previous.copy_from_slice(row);
    }
    Ok(())
}
