use bevy::prelude::*;
use masume_grid::{Pos, Size};

/// Where the cells of a square grid lie in a game's coordinates. Rows go down, though `y` grows upward.
///
/// ```
/// # use bevy::prelude::*;
/// # use masume_grid::{Pos, Size};
/// # use masume_shell::draw::Plot;
/// let plot = Plot::fitted(Size::new(4, 2), Rect::new(0.0, 0.0, 400.0, 400.0), 64.0);
/// assert_eq!(plot.centre_of(Pos::new(0, 0)), Vec2::new(104.0, 232.0));
/// assert_eq!(plot.cell_at(Vec2::new(104.0, 232.0)), Pos::new(0, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    /// The grid's columns and rows.
    pub size: Size,
    /// The side of a cell.
    pub cell: f32,
    /// The middle of the grid.
    pub centre: Vec2,
}

const DOWNWARD: Vec2 = Vec2::new(1.0, -1.0);

impl Plot {
    /// A grid in the middle of `room`, as large as fits, but with cells no larger than `largest_cell`.
    pub fn fitted(size: Size, room: Rect, largest_cell: f32) -> Self {
        let cells = Vec2::new(size.width.into(), size.height.into());
        Self { size, cell: (room.size() / cells).min_element().min(largest_cell), centre: room.center() }
    }

    /// The width and height of all the cells.
    pub fn extent(self) -> Vec2 {
        Vec2::new(self.size.width.into(), self.size.height.into()) * self.cell
    }

    /// The top left corner of the cell at `pos`.
    pub fn corner_of(self, pos: Pos) -> Vec2 {
        self.centre + (Vec2::new(pos.x as f32, pos.y as f32) * self.cell - self.extent() / 2.0) * DOWNWARD
    }

    /// The middle of the cell at `pos`.
    pub fn centre_of(self, pos: Pos) -> Vec2 {
        self.corner_of(pos) + DOWNWARD * self.cell / 2.0
    }

    /// The cell that `point` is in, which may lie outside the grid.
    pub fn cell_at(self, point: Vec2) -> Pos {
        let cells = (((point - self.centre) * DOWNWARD + self.extent() / 2.0) / self.cell).floor();
        Pos::new(cells.x as i32, cells.y as i32)
    }

    /// The cells that a pointer crosses between two points, in order, however far apart those are.
    ///
    /// Clipping a cell's corner does not count, so a diagonal drag goes from cell to diagonal cell.
    pub fn cells_crossed(self, from: Vec2, to: Vec2) -> Vec<Pos> {
        let steps = (8.0 * from.distance(to) / self.cell).ceil().clamp(1.0, 2000.0) as u32;
        let points = (1..=steps).map(|step| from.lerp(to, step as f32 / steps as f32));
        let inside = points
            .map(|point| (point, self.cell_at(point)))
            .filter(|&(point, pos)| point.distance(self.centre_of(pos)) < self.cell / 2.0);
        let mut cells: Vec<Pos> = inside.map(|(_, pos)| pos).filter(|&pos| self.size.contains(pos)).collect();
        cells.dedup();
        cells
    }
}
