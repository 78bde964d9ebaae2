use serde::{Deserialize, Serialize};

use super::SECOND;

/// How far a gauge has gone round its outline, in parts of an edge that divide evenly at any speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gauge(u32);

impl Gauge {
    /// The parts in one edge: a minute of ticks at 100%.
    pub const EDGE: u32 = 60 * SECOND * 100;

    /// How far it has gone, in parts of an edge.
    pub fn parts(self) -> u32 {
        self.0
    }

    /// The parts still to go on an outline of so many `edges`.
    pub fn parts_left(self, edges: usize) -> u32 {
        (edges as u32 * Self::EDGE).saturating_sub(self.0)
    }

    /// Moves on by one tick's `parts`. Says whether that finished a lap.
    pub(super) fn advance(&mut self, parts: u32, edges: usize) -> bool {
        let has_lapped = parts >= self.parts_left(edges);
        self.0 = self.0.saturating_add(parts) % (edges as u32 * Self::EDGE);
        has_lapped
    }

    /// The same share of a lap on an outline of another length.
    pub(super) fn rescaled(self, from_edges: usize, to_edges: usize) -> Self {
        Self((u64::from(self.0) * to_edges as u64 / from_edges as u64) as u32)
    }
}
