//! A mesh whose detail follows the eye.
//!
//! Right triangles are halved across their long sides. A point's error takes in those of all the points that need it,
//! and its reach takes in their reaches, so two triangles that share a side always agree on it: there are no cracks.

use masume_grid::Pos;

use super::{Cancelled, Heights, Progress, Relief, heights::square};

const LONGEST_SIDE: u16 = 1025;
/// A point counts as this much nearer than it is, for each unit of the side that it halves. That covers all below it.
const REACH: f32 = 1.21;

/// Even level ground has so many triangles along each side, since the haze on it is worked out at their corners.
pub const LEAST_PER_SIDE: u8 = 16;

/// The ground and the sea as they are drawn, in a space where the longest side is 1 and `y` is up.
#[derive(Clone, Debug)]
pub struct Surface {
    /// Above the sea, on a square lattice of a power of two plus one.
    altitudes: Heights,
    errors: Heights,
    extent: [f32; 2],
}

/// The triangles for one place of the eye.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Triangles {
    /// The corners, with the middle of the land at the origin.
    pub points: Vec<[f32; 3]>,
    /// Each triangle's corners, anticlockwise from above, and how many halvings made it. The nearer come first.
    pub faces: Vec<([u32; 3], u8)>,
}

impl Surface {
    /// The surface of `heights`, with the sea level at `sea` and a height of 1 so high as `relief`.
    pub async fn new(heights: &Heights, sea: f32, relief: f32, progress: &Progress) -> Result<Self, Cancelled> {
        let side = ((heights.span() as u16).next_power_of_two() + 1).clamp(3, LONGEST_SIDE);
        let mut altitudes = heights.resized(square(side), progress).await?;
        altitudes.cells_mut().iter_mut().for_each(|height| *height = (*height - sea).max(0.0) * relief);

        let (mut errors, last) = (altitudes.map(|_| 0.0_f32), i32::from(side) - 1);
        for step in (0..last.ilog2()).map(|power| 1 << power) {
            let mut measure = |pos: Pos, (x, y): (i32, i32), finer: [(i32, i32); 4]| {
                let own = (altitudes[pos] - altitudes[pos.offset(x, y)].midpoint(altitudes[pos.offset(-x, -y)])).abs();
                errors[pos] = finer
                    .into_iter()
                    .filter_map(|(x, y)| errors.get(pos.offset(x, y)))
                    .fold(own, |most, &error| most.max(error));
            };
            let (half, odd) = (step / 2, || (step..last).step_by(2 * step as usize));
            for across in (0..=last).step_by(2 * step as usize) {
                progress.pause().await?;
                for along in odd() {
                    let finer = [(half, half), (half, -half), (-half, half), (-half, -half)];
                    measure(Pos::new(along, across), (step, 0), finer);
                    measure(Pos::new(across, along), (0, step), finer);
                }
            }
            for (x, y) in odd().flat_map(|y| odd().map(move |x| (x, y))) {
                let slant = if (x ^ y) & (2 * step) == 0 { step } else { -step };
                measure(Pos::new(x, y), (step, slant), [(step, 0), (-step, 0), (0, step), (0, -step)]);
            }
        }
        let extent = [heights.size().width, heights.size().height].map(|side| f32::from(side - 1) / heights.span());
        Ok(Self { altitudes, errors, extent })
    }

    /// Its width and depth.
    pub fn extent(&self) -> [f32; 2] {
        self.extent
    }

    /// How high it is at a place, unless that is beyond its edge.
    pub fn altitude_at(&self, x: f32, z: f32) -> Option<f32> {
        let point = [x / self.extent[0] + 0.5, z / self.extent[1] + 0.5];
        point.iter().all(|place| (0.0..=1.0).contains(place)).then(|| self.altitudes.height_at(point))
    }

    fn point(&self, pos: Pos) -> [f32; 3] {
        let [x, z] = [pos.x, pos.y].map(|place| place as f32 / self.altitudes.span() - 0.5);
        [x * self.extent[0], self.altitudes[pos], z * self.extent[1]]
    }

    /// Triangles that, seen from `eye`, are nowhere off by more than `tolerance` radians.
    pub fn triangles(&self, eye: [f32; 3], tolerance: f32) -> Triangles {
        let last = self.altitudes.span() as i32;
        let ground = self.altitude_at(eye[0], eye[2]).unwrap_or(0.0);
        let distance = |pos: Pos| {
            let [x, _, z] = self.point(pos);
            ((x - eye[0]).powi(2) + (eye[1] - ground).powi(2) + (z - eye[2]).powi(2)).sqrt()
        };
        // Each row's corners so far, with their numbers. They are few, and a whole grid would take longer to clear.
        let (mut mesh, mut rows) = (Triangles::default(), vec![Vec::<(i32, u32)>::new(); last as usize + 1]);
        let [a, b, c, d] = [(0, 0), (0, last), (last, last), (last, 0)].map(|(x, y)| Pos::new(x, y));
        // Each has its right angle first.
        let mut open = vec![([b, c, a], 0), ([d, a, c], 0)];
        while let Some(([apex, left, right], level)) = open.pop() {
            let middle = Pos::new(left.x.midpoint(right.x), left.y.midpoint(right.y));
            let reach = REACH * std::f32::consts::FRAC_1_SQRT_2.powi(i32::from(level) - 1);
            let is_off = || self.errors[middle] > tolerance * (distance(middle) - reach).max(1e-4);
            if left.king_distance(right) > 1 && (u32::from(level) < 2 * LEAST_PER_SIDE.ilog2() || is_off()) {
                let halves = [([middle, apex, left], level + 1), ([middle, right, apex], level + 1)];
                let is_left_nearer = level > 8 || distance(left) < distance(right);
                open.extend([halves[usize::from(is_left_nearer)], halves[usize::from(!is_left_nearer)]]);
                continue;
            }
            let corners = [apex, left, right].map(|pos| {
                let row = &mut rows[pos.y as usize];
                row.iter().rfind(|known| known.0 == pos.x).map(|known| known.1).unwrap_or_else(|| {
                    let number = mesh.points.len() as u32;
                    mesh.points.push(self.point(pos));
                    row.push((pos.x, number));
                    number
                })
            });
            mesh.faces.push((corners, level));
        }
        mesh
    }
}
