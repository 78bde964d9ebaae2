//! Rivers and lakes. Every hollow is filled to its brim first, so that no river has to climb.

use masume_grid::{Grid, Pos};

use super::{Cancelled, Heights, Progress, Recipe, Relief, drainage::Drainage, recipe::share};

/// A hollow that is shallower than this becomes a meadow, and not a lake.
const LAKE_DEPTH: f32 = 0.012;

/// The fresh water of a land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waters {
    /// Each from its spring to the sea, the edge, or the river that it joins. It runs level across lakes.
    pub rivers: Vec<Vec<Pos>>,
    /// How much of each point is under a river or a lake, from 0 to 255.
    pub cover: Grid<u8>,
}

pub(super) async fn run(heights: &mut Heights, recipe: &Recipe, progress: &Progress) -> Result<Waters, Cancelled> {
    let Drainage { order, next, catchment } = Drainage::of(heights, recipe.bands.sea(), 0, progress).await?;
    let (span, width, mut cover) = (heights.span(), u32::from(heights.size().width), heights.map(|_| 0_u8));
    let cells = heights.cells_mut();
    for index in order.iter().map(|&index| index as usize) {
        let depth = cells[next[index] as usize] - cells[index];
        if depth > 0.0 {
            cells[index] = cells[next[index] as usize];
            cover.cells_mut()[index] = (255.0 * (depth / LAKE_DEPTH - 1.0) * span / 100.0) as u8;
        }
    }

    let spring = (0.02 * 0.02_f32.powf(share(recipe.erosion.rivers_percent)) * span * span).max(3.0);
    let pos_of = |index: u32| Pos::new((index % width) as i32, (index / width) as i32);
    // Where there is water enough for a river, and none runs yet.
    let mut is_open: Vec<bool> = catchment.iter().map(|&points| points >= spring).collect();
    let mut rivers = Vec::new();
    for &first in order.iter().rev() {
        if !is_open[first as usize] {
            continue;
        }
        progress.pause().await?;
        let (mut river, mut index) = (vec![pos_of(first)], first as usize);
        while next[index] as usize != index && std::mem::take(&mut is_open[index]) {
            wet(&mut cover, pos_of(index as u32), span * 0.0009 * (catchment[index] / spring).ln_1p().min(3.2));
            river.push(pos_of(next[index]));
            index = next[index] as usize;
        }
        rivers.extend((river.len() > 1).then_some(river));
    }
    Ok(Waters { rivers, cover })
}

/// Covers a disc with a soft edge. One narrower than a point covers it in part.
fn wet(cover: &mut Grid<u8>, middle: Pos, radius: f32) {
    let reach = (radius + 0.5) as i32;
    for (x, y) in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y))) {
        let share = (radius + 0.5 - (x as f32).hypot(y as f32)).min(3.0 * radius);
        let pos = cover.size().clamp(middle.offset(x, y));
        cover[pos] = cover[pos].max((255.0 * share) as u8);
    }
}
