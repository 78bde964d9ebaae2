//! What clears: shapes first, and otherwise groups of six.

use masume_grid::Hex;
use serde::{Deserialize, Serialize};

use super::{
    Board, Cells, Colour, Side,
    cells::{RIGHT, UP_LEFT, UP_RIGHT, hex_of},
};

const GROUP: u32 = 6;

/// Six balls of one colour in a form that clears the whole colour. A later one beats an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// A line along any of the three axes.
    Straight,
    /// A 3-2-1 triangle, point up or down.
    Pyramid,
    /// A ring round one cell, whatever that holds.
    Hexagon,
}

const fn line(step: u32) -> [u32; 6] {
    [0, step, 2 * step, 3 * step, 4 * step, 5 * step]
}

/// Each way that a shape can lie, best shape first, as bits above its lowest cell and in the order that it is traced.
pub(super) const FORMS: [(Shape, [u32; 6]); 6] = [
    (Shape::Hexagon, [0, UP_LEFT, UP_LEFT + UP_RIGHT, 2 * UP_RIGHT, UP_RIGHT + RIGHT, RIGHT]),
    (Shape::Pyramid, [0, UP_RIGHT, 2 * UP_RIGHT, UP_RIGHT + RIGHT, 2 * RIGHT, RIGHT]),
    (Shape::Pyramid, [0, UP_LEFT, 2 * UP_LEFT, UP_LEFT + UP_RIGHT, 2 * UP_RIGHT, UP_RIGHT]),
    (Shape::Straight, line(RIGHT)),
    (Shape::Straight, line(UP_LEFT)),
    (Shape::Straight, line(UP_RIGHT)),
];

/// The best shape among `balls`, with its cells in the order that it is traced.
fn best_shape(balls: Cells) -> Option<(Shape, [Hex; 6])> {
    FORMS.iter().find_map(|&(shape, offsets)| {
        let anchor = offsets.iter().fold(balls, |anchors, &offset| anchors & balls >> offset).first()?;
        Some((shape, offsets.map(|offset| hex_of(anchor + offset))))
    })
}

/// What a board clears as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Judgement {
    /// The best shape of each colour.
    shapes: [Option<Shape>; 5],
    /// The balls that go.
    pub cleared: Cells,
}

impl Judgement {
    /// The colours that have a shape, each with its best.
    pub fn shapes(&self) -> impl Iterator<Item = (Colour, Shape)> {
        Colour::ALL.into_iter().zip(self.shapes).filter_map(|(colour, shape)| Some((colour, shape?)))
    }
}

/// What came of a whole chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resolution {
    /// How many times something cleared.
    pub chain: u8,
    /// How many balls went.
    pub cleared: u8,
    /// How many of each [`Shape`] were made.
    pub shapes: [u8; 3],
}

impl Resolution {
    /// Counts one more link of the chain.
    pub(super) fn add(&mut self, judgement: &Judgement) {
        self.chain = self.chain.saturating_add(1);
        self.cleared = self.cleared.saturating_add(judgement.cleared.len() as u8);
        judgement
            .shapes()
            .for_each(|(_, shape)| self.shapes[shape as usize] = self.shapes[shape as usize].saturating_add(1));
    }
}

impl Board {
    /// Judges the board as it stands, without settling it.
    pub fn judge(&self) -> Judgement {
        self.judge_around(self.occupied)
    }

    /// The six cells of the best shape of `colour`, in the order that it is traced.
    pub fn shape_cells(&self, colour: Colour) -> Option<[Hex; 6]> {
        best_shape(self.cells_of(colour)).map(|(_, cells)| cells)
    }

    /// Judges only the groups with a ball among `changed`, for a board that cleared nothing before they came.
    #[inline]
    fn judge_around(&self, changed: Cells) -> Judgement {
        let (mut by_shapes, mut in_groups) = (Judgement::default(), Cells::NONE);
        for (shape, &balls) in by_shapes.shapes.iter_mut().zip(&self.colours) {
            let (mut unseen, mut large) = (balls & changed, Cells::NONE);
            while let Some(seed) = unseen.first() {
                let group = Cells::bit(seed).flood(balls);
                unseen = unseen - group;
                if group.len() >= GROUP {
                    large = large | group;
                }
            }
            if !large.is_empty() {
                in_groups = in_groups | large;
                *shape = best_shape(large).map(|(shape, _)| shape);
                by_shapes.cleared = by_shapes.cleared | if shape.is_some() { balls } else { Cells::NONE };
            }
        }
        if by_shapes.cleared.is_empty() { Judgement { cleared: in_groups, ..by_shapes } } else { by_shapes }
    }

    /// Clears and settles until nothing more clears. The board is at rest, and cleared nothing before `changed` came.
    #[inline]
    pub(super) fn resolve(&mut self, mut changed: Cells, lean: Side) -> Resolution {
        let mut resolution = Resolution::default();
        loop {
            let judgement = self.judge_around(changed);
            if judgement.cleared.is_empty() {
                return resolution;
            }
            resolution.add(&judgement);
            self.remove(judgement.cleared);
            self.settle(lean);
            changed = self.occupied;
        }
    }
}
