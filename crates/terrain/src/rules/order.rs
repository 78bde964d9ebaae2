//! What to make, and the stages of making it.

use std::sync::Arc;

use masume_grid::Size;

use super::{
    Algorithm, Cancelled, Coastline, Heights, Progress, Recipe, Relief, Stage, Waters, at_once, diamond,
    drainage::Drainage, erosion, noise::Octaves, rivers,
};

/// A land that has been made.
#[derive(Clone, Debug, PartialEq)]
pub struct Land {
    /// Its heights. A lake's are those of its surface.
    pub heights: Heights,
    /// Its rivers and lakes, if it has any.
    pub waters: Option<Waters>,
    /// The line that it rose from, if it rose from one.
    pub coastline: Option<Coastline>,
}

/// One step in the making of a land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// So many octaves or subdivisions, from 1.
    Detail(usize),
    /// An imported heightmap.
    Import,
    /// Erosion.
    Erosion,
    /// Rivers.
    Rivers,
}

/// All that decides a land.
#[derive(Clone, Debug)]
pub struct Order {
    /// Its settings.
    pub recipe: Recipe,
    /// Its seed.
    pub seed: u64,
    /// Heights from elsewhere, in place of the algorithm's. They keep their own size and shape.
    pub imported: Option<Arc<Heights>>,
    /// The longest side at most, for a preview.
    pub longest_side: u16,
    /// How many of its [steps](Self::steps) to take at most.
    pub steps_taken: usize,
}

impl Order {
    /// All of a generated land.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        Self { recipe, seed, imported: None, longest_side: u16::MAX, steps_taken: usize::MAX }
    }

    /// The same land with no side longer than `side`.
    pub fn within(&self, side: u16) -> Self {
        Self { longest_side: side.min(self.longest_side), ..self.clone() }
    }

    /// The size of the land.
    pub fn size(&self) -> Size {
        let side = (self.recipe.size.get() as u16).min(self.longest_side);
        self.imported.as_ref().map_or(Size::new(side, side), |heights| heights.size_within(self.longest_side))
    }

    /// The steps that make the whole land.
    pub fn steps(&self) -> Vec<Step> {
        self.recipe.steps(self.imported.is_some())
    }

    /// Makes the land.
    pub fn make(&self, progress: &Progress) -> Result<Land, Cancelled> {
        at_once(self.make_watched(progress, |_| {}))
    }

    /// Makes the land in slices, and tells `finished` of each stage as it ends.
    pub async fn make_watched(&self, progress: &Progress, mut finished: impl FnMut(Stage)) -> Result<Land, Cancelled> {
        let steps: Vec<Step> = self.steps().into_iter().take(self.steps_taken.max(1)).collect();
        progress.begin(Stage::Heights)?;
        let mut land =
            self.raise(steps.iter().filter(|step| matches!(step, Step::Detail(_))).count(), progress).await?;
        finished(Stage::Heights);
        if steps.contains(&Step::Erosion) {
            progress.begin(Stage::Erosion)?;
            erosion::erode(&mut land.heights, &self.recipe, progress).await?;
            finished(Stage::Erosion);
        }
        if steps.contains(&Step::Rivers) {
            progress.begin(Stage::Rivers)?;
            land.waters = Some(rivers::run(&mut land.heights, &self.recipe, progress).await?);
            finished(Stage::Rivers);
        }
        Ok(land)
    }

    async fn raise(&self, details: usize, progress: &Progress) -> Result<Land, Cancelled> {
        let (Self { recipe, seed, .. }, side) = (self, self.size().width);
        let is_coast = recipe.algorithm == Algorithm::Coast && self.imported.is_none();
        let coastline = is_coast.then(|| Coastline::new(&recipe.coast, *seed, details - 1));
        let heights = match (&self.imported, &coastline, recipe.algorithm) {
            (Some(heights), ..) => heights.resized(self.size(), progress).await.map(|mut heights| {
                if recipe.shape.stretch {
                    let (low, high) = super::heights::range_of(&heights);
                    heights
                        .cells_mut()
                        .iter_mut()
                        .for_each(|height| *height = (*height - low) / (high - low).max(1e-6));
                }
                heights
            }),
            (_, Some(coastline), _) => coastline.heights(&recipe.coast, *seed, recipe.shape, side, progress).await,
            (.., Algorithm::DiamondSquare) => {
                diamond::heights(
                    recipe.diamond_square,
                    *seed,
                    details.min(diamond::levels(side)),
                    recipe.shape,
                    side,
                    progress,
                )
                .await
            }
            (.., algorithm) => {
                Octaves::new(algorithm, recipe.noise, *seed).heights(details, recipe.shape, side, progress).await
            }
        }?;
        Ok(Land { heights, waters: None, coastline })
    }
}

impl Recipe {
    pub(super) fn steps(&self, is_imported: bool) -> Vec<Step> {
        let details = match self.algorithm {
            _ if is_imported => 0,
            Algorithm::Coast => self.coast.splits.get() as usize + 1,
            Algorithm::DiamondSquare => diamond::levels(self.size.get() as u16),
            _ => self.noise.octaves.get() as usize,
        };
        let is_eroded = self.erosion.hydraulic_percent.get() + self.erosion.thermal_percent.get() > 0;
        let others = [
            (Step::Import, is_imported),
            (Step::Erosion, is_eroded),
            (Step::Rivers, self.erosion.rivers_percent.get() > 0),
        ];
        (1..=details)
            .map(Step::Detail)
            .chain(others.into_iter().filter_map(|(step, is_taken)| is_taken.then_some(step)))
            .collect()
    }
}

impl Land {
    /// The share of the land that drains through each point.
    pub(super) async fn flow(&self, sea: Option<f32>, progress: &Progress) -> Result<Heights, Cancelled> {
        Drainage::shares(&self.heights, sea, progress).await
    }
}
