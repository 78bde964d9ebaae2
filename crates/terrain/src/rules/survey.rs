//! Figures about a land.

use super::{Heights, Relief};

/// An island is counted if it has this share of the map.
const SMALLEST_ISLAND: f32 = 0.0001;

/// What the viewer says of a land.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// The share of the map at each height, in hundredths from the lowest.
    pub histogram: [f32; 100],
    /// The share that is above the sea.
    pub land: f32,
    /// How many separate pieces that is in.
    pub islands: usize,
}

impl Survey {
    /// Surveys `heights`, at no more than 513 points a side.
    pub fn of(heights: &Heights, sea: Option<f32>) -> Self {
        let heights = heights.within(513);
        let (each, mut counts) = (1.0 / heights.size().area() as f32, [0_u32; 100]);
        heights.cells().iter().for_each(|height| counts[((height * 100.0) as usize).min(99)] += 1);
        let pieces = heights.components(|&height| sea.is_none_or(|sea| height > sea));
        let shares = || pieces.all().iter().map(|piece| piece.cells as f32 * each);
        Self {
            histogram: counts.map(|count| count as f32 * each),
            land: shares().sum(),
            islands: shares().filter(|&share| share >= SMALLEST_ISLAND).count(),
        }
    }
}
