//! The boss, and the fragments that it splits into.

use masume_grid::{Corners, Pos};
use serde::{Deserialize, Serialize};

use super::{Drawing, Gauge, Stamp};

/// One connected part of the boss. It attacks by itself, once a lap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fragment {
    /// Its cells, in reading order.
    pub cells: Vec<Pos>,
    /// The way that its gauge goes round it.
    pub outline: Vec<Pos>,
    /// How far the gauge has gone.
    pub gauge: Gauge,
}

impl Fragment {
    /// The connected parts of `drawing`, in reading order, with their gauges at the start.
    pub fn all_in(drawing: &Drawing, corners: Corners) -> Vec<Self> {
        let components = drawing.grid().components(|&is_filled| is_filled);
        let bare = |index| Self {
            cells: Vec::new(),
            outline: components.outline(index, corners).collect(),
            gauge: Gauge::default(),
        };
        let mut fragments: Vec<Self> = (0..components.all().len()).map(bare).collect();
        for (pos, index) in drawing.cells().filter_map(|pos| Some((pos, components.index_at(pos)?))) {
            fragments[index].cells.push(pos);
        }
        fragments
    }
}

/// The boss as it was drawn, and what is left of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedBoss", into = "SavedBoss")]
pub struct Boss {
    whole: Drawing,
    left: Drawing,
    fragments: Vec<Fragment>,
}

impl Boss {
    /// An unhurt boss.
    pub fn new(drawing: Drawing) -> Self {
        Self { fragments: Fragment::all_in(&drawing, Corners::Tight), left: drawing.clone(), whole: drawing }
    }

    /// Its shape when the battle began.
    pub fn whole(&self) -> &Drawing {
        &self.whole
    }

    /// The cells that still stand.
    pub fn left(&self) -> &Drawing {
        &self.left
    }

    /// Its parts, in reading order of their first cells. It is dead when there are none.
    pub fn fragments(&self) -> &[Fragment] {
        &self.fragments
    }

    /// How many attacks it makes while a gauge goes 1,000 edges. Short outlines lap fast, so each cut can raise this.
    pub fn fury(&self) -> u32 {
        self.fragments.iter().map(|fragment| 1000 / fragment.outline.len() as u32).sum()
    }

    /// The cells that `stamp` would break with its middle on `middle`.
    pub fn hits(&self, stamp: Stamp, middle: Pos) -> Vec<Pos> {
        stamp.cells_around(middle).filter(|&pos| self.left.has(pos)).collect()
    }

    /// The boss with the cells `broken` gone.
    #[must_use]
    pub fn without(&self, broken: &[Pos]) -> Self {
        self.successor(self.whole.clone(), |pos| self.left.has(pos) && !broken.contains(&pos))
    }

    /// The boss as if it had been drawn as `whole`, with the damage that it has taken so far.
    #[must_use]
    pub fn redrawn(&self, whole: &Drawing) -> Self {
        self.successor(whole.clone(), |pos| whole.has(pos) && (self.left.has(pos) || !self.whole.has(pos)))
    }

    /// Each new fragment starts at its parent's share of a lap.
    fn successor(&self, whole: Drawing, stands: impl Fn(Pos) -> bool) -> Self {
        let left = Drawing::from_fn(whole.grid().size(), stands);
        let mut fragments = Fragment::all_in(&left, Corners::Tight);
        for fragment in &mut fragments {
            if let Some(parent) = self.fragments.iter().find(|parent| parent.cells.contains(&fragment.cells[0])) {
                fragment.gauge = parent.gauge.rescaled(parent.outline.len(), fragment.outline.len());
            }
        }
        Self { whole, left, fragments }
    }

    /// Moves every gauge on by one tick's `parts`, and gives the first cell of each fragment that finished a lap.
    pub(super) fn advance(&mut self, parts: u32) -> impl Iterator<Item = Pos> {
        self.fragments.iter_mut().filter_map(move |fragment| {
            fragment.gauge.advance(parts, fragment.outline.len()).then(|| fragment.cells[0])
        })
    }
}

#[derive(Serialize, Deserialize)]
struct SavedBoss {
    whole: Drawing,
    left: Drawing,
    gauges: Vec<Gauge>,
}

impl From<Boss> for SavedBoss {
    fn from(Boss { whole, left, fragments }: Boss) -> Self {
        Self { whole, left, gauges: fragments.iter().map(|fragment| fragment.gauge).collect() }
    }
}

impl TryFrom<SavedBoss> for Boss {
    type Error = &'static str;

    fn try_from(SavedBoss { whole, left, gauges }: SavedBoss) -> Result<Self, &'static str> {
        let mut fragments = Fragment::all_in(&left, Corners::Tight);
        if fragments.len() != gauges.len()
            || left.grid().size() != whole.grid().size()
            || !left.cells().all(|pos| whole.has(pos))
        {
            return Err("the boss does not match its drawing or its gauges");
        }
        fragments.iter_mut().zip(gauges).for_each(|(fragment, gauge)| fragment.gauge = gauge);
        Ok(Self { whole, left, fragments })
    }
}
