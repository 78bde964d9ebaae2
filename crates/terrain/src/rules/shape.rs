//! The last touches that every generator's heights get: level, peaks and terraces.

use super::recipe::{Shape, share};

/// The height that a coastline is at, and that peaks and terraces rise from.
pub(super) const SHORE: f32 = 0.2;
/// A generator's range is found at this size, whatever size is made, so that all sizes agree.
pub(super) const PROBE_SIDE: u16 = 129;
/// What the highest point of the probe becomes. Finer detail has the rest to rise into.
pub(super) const SUMMIT: f32 = 0.97;

impl Shape {
    /// Shapes heights of about 0 to 1, and keeps them within that. What is at 0 stays there, so an island's rim stays sea.
    #[inline(always)]
    pub(super) fn apply(self, heights: &mut [f32]) {
        let (raise, peaks, terraces) = (share(self.raise_percent), share(self.peaks_percent), self.terraces.as_f32());
        let regain = 1.0 / (1.0 - SHORE + raise.min(0.0));
        for height in heights.iter_mut() {
            let raised =
                *height + if raise > 0.0 { raise * (1.0 - *height) * at_most(4.0 * *height, 1.0) } else { raise };
            let land = at_most(at_least(raised - SHORE, 0.0) * regain, 1.0);
            *height =
                at_most(at_least(raised, 0.0), SHORE) + (1.0 - SHORE) * (land + 0.9 * peaks * land * (land - 1.0));
        }
        for height in heights.iter_mut().filter(|height| terraces > 0.0 && **height > SHORE) {
            let steps = (*height - SHORE) / (1.0 - SHORE) * terraces;
            let (whole, part) = (steps.floor(), steps.fract());
            let riser = ((part - 0.6) / 0.4).max(0.0);
            *height = (SHORE
                + (1.0 - SHORE) * (whole + 0.15 * part + 0.85 * riser * riser * (3.0 - 2.0 * riser)) / terraces)
                .min(1.0);
        }
    }
}

// Unlike `f32::min` and `f32::max`, each of these is a single instruction.

#[inline(always)]
pub(super) fn at_most(value: f32, limit: f32) -> f32 {
    if value < limit { value } else { limit }
}

#[inline(always)]
pub(super) fn at_least(value: f32, limit: f32) -> f32 {
    if value > limit { value } else { limit }
}
