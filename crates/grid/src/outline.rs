//! The way round a component.

use serde::{Deserialize, Serialize};

use crate::{Components, Direction, Pos};

/// Which way an outline goes where two cells of its component touch only at a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Corners {
    /// It turns right, into the pocket.
    Tight,
    /// It turns left, past the pocket.
    Wide,
}

impl Components {
    /// The lattice points passed on the way round component `index`, clockwise on screen. There is one for each edge.
    ///
    /// Point `(x, y)` is the top left corner of that cell. The way starts at the component's first cell, which is given
    /// once. Closed holes are not traced.
    ///
    /// ```
    /// # use masume_grid::{Corners, Grid, Size};
    /// let grid = Grid::parse("###\n#.#\n##.", Size::new(3, 3), &[('.', false), ('#', true)])?;
    /// let components = grid.components(|&is_filled| is_filled);
    /// assert_eq!(components.outline(0, Corners::Tight).count(), 16);
    /// assert_eq!(components.outline(0, Corners::Wide).count(), 12);
    /// # Ok::<(), masume_grid::TextError>(())
    /// ```
    pub fn outline(&self, index: usize, corners: Corners) -> impl Iterator<Item = Pos> {
        const RIGHT: usize = 1;
        const LEFT: usize = 3;
        let (label, start, stride) = (index as u32, self.all()[index].first, self.stride() as isize);
        // By heading, clockwise from north: one step, and the way from a point to the cell ahead on the right.
        let steps = [-stride, 1, stride, -1];
        let ahead_right = [-stride, 0, -1, -stride - 1];
        let offsets = Direction::ORTHOGONAL.map(Direction::offset);
        // The turn, by whether the cells ahead on the left and on the right are the component's.
        let turns = [[RIGHT, 0], [if corners == Corners::Wide { LEFT } else { RIGHT }, LEFT]];

        let (mut point, mut place, mut heading) = (start, self.place_of(start), 1);
        let mut is_closed = false;
        std::iter::from_fn(move || {
            let passed = (!is_closed).then_some(point)?;
            point = point.offset(offsets[heading].0, offsets[heading].1);
            place = place.wrapping_add_signed(steps[heading]);
            let is_own =
                |heading: usize| usize::from(self.labels[place.wrapping_add_signed(ahead_right[heading % 4])] == label);
            heading = (heading + turns[is_own(heading + LEFT)][is_own(heading)]) % 4;
            is_closed = point == start;
            Some(passed)
        })
    }
}
