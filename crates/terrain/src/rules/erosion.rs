//! Wears a land down, from coarse to fine. The great valleys are cut at the coarsest size, so every size has the same ones.

use super::{
    Cancelled, Heights, Progress, Recipe, Relief,
    drainage::Drainage,
    heights::{from_neighbours, rows_about},
    recipe::share,
};

/// Each size that is worn, how many times, and how hard. A larger land takes the wear of the last as it is.
const ROUNDS: [(u16, u32, f32); 4] = [(129, 3, 0.1), (257, 2, 0.1), (513, 2, 0.12), (1025, 1, 0.14)];
const SLIDES_PER_ROUND: u32 = 3;

pub(super) async fn erode(heights: &mut Heights, recipe: &Recipe, progress: &Progress) -> Result<(), Cancelled> {
    let (rain, crumbling) = (share(recipe.erosion.hydraulic_percent), share(recipe.erosion.thermal_percent));
    let mut wear: Option<Heights> = None;
    for (side, rounds, hardness) in ROUNDS {
        let size = heights.size_within(side);
        if wear.as_ref().is_some_and(|wear| wear.size() == size) {
            break;
        }
        let fresh = heights.resized(size, progress).await?;
        let mut worn = fresh.clone();
        if let Some(wear) = &wear {
            take_away(&mut worn, wear, progress).await?;
        }
        // The steepest slope that stands, as a difference between neighbours.
        let repose = (1.3 - 1.1 * crumbling) / recipe.relief() / worn.span();
        for round in 0..rounds {
            if rain > 0.0 {
                let cut = cut_by_streams(&worn, recipe.bands.sea(), rain * hardness, round, progress).await?;
                take_away(&mut worn, &blurred(&cut, progress).await?, progress).await?;
            }
            for _ in (0..SLIDES_PER_ROUND).filter(|_| crumbling > 0.0) {
                worn = slid(&worn, repose, progress).await?;
            }
        }
        worn.cells_mut().iter_mut().zip(fresh.cells()).for_each(|(worn, fresh)| *worn = fresh - *worn);
        wear = Some(worn);
    }
    match wear {
        Some(wear) => take_away(heights, &wear, progress).await,
        None => Ok(()),
    }
}

async fn take_away(heights: &mut Heights, wear: &Heights, progress: &Progress) -> Result<(), Cancelled> {
    let wear = wear.resized(heights.size(), progress).await?;
    progress
        .in_strips(heights, |first_row, strip| {
            let wear = &wear.cells()[first_row * usize::from(wear.size().width)..];
            // The sea bed is left alone, so that an island's rim stays on it.
            strip
                .iter_mut()
                .zip(wear)
                .for_each(|(height, wear)| *height = (*height - wear * (*height * 20.0).min(1.0)).clamp(0.0, 1.0));
        })
        .await
}

/// How deep the streams cut: each pulls its bed toward the point that it flows to, the harder the more it drains.
async fn cut_by_streams(
    heights: &Heights,
    sea: Option<f32>,
    power: f32,
    salt: u32,
    progress: &Progress,
) -> Result<Heights, Cancelled> {
    let Drainage { order, next, catchment } = Drainage::of(heights, sea, salt, progress).await?;
    let mut cut = heights.map(|_| 0.0);
    let (cells, depths) = (heights.cells(), cut.cells_mut());
    for index in order.into_iter().map(|index| index as usize) {
        let below = next[index] as usize;
        let pull = (power * catchment[index].sqrt()).min(1.2);
        let bed = (cells[below] - depths[below]).max(sea.unwrap_or(0.0));
        depths[index] = (cells[index] - bed).max(0.0) * pull / (1.0 + pull);
    }
    Ok(cut)
}

async fn blurred(grid: &Heights, progress: &Progress) -> Result<Heights, Cancelled> {
    progress
        .by_rows(grid.size(), |y, row| {
            from_neighbours(row, rows_about(grid, y), |own, [a, b, c, d]| 0.4 * own + 0.15 * (a + b + c + d));
        })
        .await
}

/// What is steeper than `repose` slides to the neighbour below. Nothing is lost.
async fn slid(heights: &Heights, repose: f32, progress: &Progress) -> Result<Heights, Cancelled> {
    let excess = |rise: f32| rise - rise.clamp(-repose, repose);
    progress
        .by_rows(heights.size(), |y, row| {
            from_neighbours(row, rows_about(heights, y), |own, [a, b, c, d]| {
                own + 0.2 * (excess(a - own) + excess(b - own) + excess(c - own) + excess(d - own))
            });
        })
        .await
}
