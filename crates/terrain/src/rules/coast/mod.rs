//! A fractal coastline, and land that rises from it.

mod rise;
mod segments;

use masume_grid::{Corners, Direction, Grid, Pos, Size};
use rand::{RngExt, SeedableRng};
use segments::{SPAN, Segments};

use super::{
    Point, Random,
    recipe::{Coast, share},
};

/// The sea that is left round the coarse grid, and the least that is ever left round the line.
const MARGINS: [i32; 2] = [SPAN / 16, SPAN / 50];
/// A push that would cross the line is halved so many times before the segment is left whole.
const TRIES: u32 = 4;

/// Loops that never cross themselves or each other, one for each group of land cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coastline {
    loops: Vec<Vec<Pos>>,
    control_points: Vec<Pos>,
}

fn point_of(pos: Pos) -> Point {
    [pos.x, pos.y].map(|place| place as f32 / SPAN as f32)
}

fn sides(corners: &[Pos]) -> impl Iterator<Item = [Pos; 2]> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

impl Coastline {
    /// The line after each segment has been split so many times.
    pub fn new(settings: &Coast, seed: u64, splits: usize) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let (rims, size) = rims(settings.cells.grid());
        let mut place = |cell: i32, cells: u16| {
            let pitch = (SPAN - 2 * MARGINS[0]) / i32::from(cells);
            MARGINS[0] + cell * pitch + random.random_range(pitch / 10..pitch * 9 / 10)
        };
        let mut loops: Vec<Vec<Pos>> = rims
            .iter()
            .map(|rim| rim.iter().map(|cell| Pos::new(place(cell.x, size.width), place(cell.y, size.height))).collect())
            .collect();
        let mut segments = Segments::of(loops.iter().flat_map(|corners| sides(corners)));
        for (corners, rim) in loops.iter_mut().zip(&rims) {
            cut_inner_corners(corners, rim, &mut segments);
        }

        let control_points = loops.concat();
        for _ in 0..splits {
            for corners in &mut loops {
                let split = |side: [Pos; 2]| {
                    [
                        Some(side[0]),
                        split(side, share(settings.push_percent) * random.random_range(-0.5..0.5), &mut segments),
                    ]
                };
                *corners = sides(corners).flat_map(split).flatten().collect();
            }
        }
        Self { loops, control_points }
    }

    /// The corners of each loop, clockwise.
    pub fn loops(&self) -> impl Iterator<Item = Vec<Point>> {
        self.loops.iter().map(|corners| corners.iter().copied().map(point_of).collect())
    }

    /// The random points that it began with.
    pub fn control_points(&self) -> impl Iterator<Item = Point> {
        self.control_points.iter().copied().map(point_of)
    }
}

/// The cells along the rim of each group, each beside the last, and the size of the grid that they are in.
///
/// A loop through such cells cannot cross itself if it passes each only once. Where land is one cell thin it would
/// pass twice, so then every cell is cut in four.
fn rims(cells: &Grid<bool>) -> (Vec<Vec<Pos>>, Size) {
    let groups = cells.components(|&is_land| is_land);
    let rim_of = |index| {
        let (corners, mut rim) = (groups.outline(index, Corners::Tight).collect::<Vec<_>>(), Vec::<Pos>::new());
        for [from, to] in sides(&corners) {
            // The land is on the right of each edge.
            let cell =
                Pos::new(from.x.min(to.x) - i32::from(to.y > from.y), from.y.min(to.y) - i32::from(to.x < from.x));
            let inner_corner = rim.last().filter(|last| last.walking_distance(cell) == 2).and_then(|&last| {
                Direction::ORTHOGONAL
                    .map(|way| last + way)
                    .into_iter()
                    .find(|&pos| pos.walking_distance(cell) == 1 && cells[pos])
            });
            rim.extend(inner_corner.into_iter().chain([cell]));
        }
        rim.dedup();
        rim.pop_if(|last| *last == groups.all()[index].first);
        rim
    };
    let rims: Vec<Vec<Pos>> = (0..groups.all().len()).map(rim_of).collect();
    let is_simple = |rim: &Vec<Pos>| rim.len() >= 4 && (1..rim.len()).all(|index| !rim[..index].contains(&rim[index]));
    if rims.iter().all(is_simple) {
        return (rims, cells.size());
    }
    let Size { width, height } = cells.size();
    self::rims(&Grid::from_fn(Size::new(2 * width, 2 * height), |pos| cells[Pos::new(pos.x / 2, pos.y / 2)]))
}

/// Leaves out the cells that touch the sea only at a corner, where that crosses nothing.
fn cut_inner_corners(corners: &mut Vec<Pos>, rim: &[Pos], segments: &mut Segments) {
    for index in (1..rim.len()).rev() {
        let [before, cell, after] = [index - 1, index, (index + 1) % rim.len()].map(|index| rim[index]);
        let [from, middle, to] = [index - 1, index, (index + 1) % corners.len()].map(|index| corners[index]);
        if segments::turn(before, cell, after) < 0 && segments.replace(&[from, middle, to], &[from, to]) {
            corners.remove(index);
        }
    }
}

/// The middle of a segment, pushed aside by `push` of its length or by as much of that as crosses nothing.
fn split([from, to]: [Pos; 2], push: f32, segments: &mut Segments) -> Option<Pos> {
    let [across, down] = [from.y - to.y, to.x - from.x].map(|length| (length as f32 * push) as i32);
    let middles = (0..TRIES).map(|halvings| {
        Pos::new(from.x.midpoint(to.x) + (across >> halvings), from.y.midpoint(to.y) + (down >> halvings))
    });
    let is_on_the_map = |pos: &Pos| [pos.x, pos.y].iter().all(|place| (MARGINS[1]..SPAN - MARGINS[1]).contains(place));
    middles.filter(is_on_the_map).find(|&middle| segments.replace(&[from, to], &[from, middle, to]))
}
