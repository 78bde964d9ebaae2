//! Simplex and cell noise for many points at once, with the values that the `noise` crate gives one by one.

use std::f64::consts::FRAC_1_SQRT_2 as SLANT;

use noise::permutationtable::{NoiseHasher, PermutationTable};
use quick_noise::simd::dispatch_simd;

type Pair = [f64; 2];

const ROOT_3: f64 = 1.732_050_807_568_877_2;
/// Shears equilateral triangles into halves of squares.
const SKEW: f64 = (ROOT_3 - 1.0) / 2.0;
/// Shears them back.
const UNSKEW: f64 = (1.0 - 1.0 / ROOT_3) / 2.0;

// The low three bits of a node's hash pick from these, so their order decides every land.
const SLOPES: [Pair; 8] = [
    [1.0, 0.0],
    [-1.0, 0.0],
    [0.0, 1.0],
    [0.0, -1.0],
    [SLANT, SLANT],
    [-SLANT, SLANT],
    [SLANT, -SLANT],
    [-SLANT, -SLANT],
];
const BEARINGS: [Pair; 8] = [
    [SLANT, SLANT],
    [SLANT, -SLANT],
    [-SLANT, SLANT],
    [-SLANT, -SLANT],
    [1.0, 0.0],
    [-1.0, 0.0],
    [0.0, 1.0],
    [0.0, -1.0],
];

/// What a seed puts at each node of a square lattice, which repeats after 256 nodes.
///
/// A node's hash depends only on one byte, its key, so all that comes of a hash is worked out beforehand.
pub struct Lattice {
    /// A node's key is the entry for its column, exclusive-or its row.
    columns: [u8; 256],
    /// By key, the gradient of simplex noise.
    slopes: [Pair; 256],
    /// By key, the way from the node to the middle of its cell.
    nudges: [Pair; 256],
}

impl Lattice {
    /// The lattice of `noise`'s permutation table for `seed`.
    pub fn new(seed: u32) -> Self {
        let table = PermutationTable::new(seed);
        let mut lattice = Self { columns: [0; 256], slopes: [[0.0; 2]; 256], nudges: [[0.0; 2]; 256] };
        for key in 0..256 {
            let hash = table.hash(&[key as isize]);
            lattice.columns[key] = hash as u8;
            lattice.slopes[key] = SLOPES[hash % 8];
            lattice.nudges[key] = BEARINGS[hash % 8].map(|part| part * ((hash / 8) as f64 / 62.0));
        }
        lattice
    }

    /// Simplex noise at each of `points`.
    pub fn simplex(&self, points: &[[f64; 2]]) -> Vec<f64> {
        simplex(self, points)
    }

    /// Cell noise at each of `points`: 1 in the middle of a cell, and less by twice the distance from there.
    pub fn cells(&self, points: &[[f64; 2]]) -> Vec<f64> {
        cells(self, points)
    }

    #[inline(always)]
    fn key(&self, column: f64, row: f64) -> usize {
        // The sum's last bit is worth 1, so its low byte is the number modulo 256. Unlike a cast, this vectorises.
        let wrapped = |whole: f64| (whole + (3_u64 << 51) as f64).to_bits() as u8;
        (self.columns[usize::from(wrapped(column))] ^ wrapped(row)).into()
    }
}

// Neither loop branches, so each does several points to an instruction.

#[dispatch_simd(A)]
fn simplex(lattice: &Lattice, points: &[Pair]) -> Vec<f64> {
    let mut values = vec![0.0; points.len()];
    for (value, &[x, y]) in values.iter_mut().zip(points) {
        let shear = (x + y) * SKEW;
        let (column, row) = ((x + shear).floor(), (y + shear).floor());
        let shear = (column + row) * UNSKEW;
        let (x, y) = (x - (column - shear), y - (row - shear));
        let turn = if x > y { 1.0 } else { 0.0 };
        for [right, down, steps] in [[0.0, 0.0, 0.0], [turn, 1.0 - turn, 1.0], [1.0, 1.0, 2.0]] {
            let (x, y) = (x - right + steps * UNSKEW, y - down + steps * UNSKEW);
            let slope = lattice.slopes[lattice.key(column + right, row + down)];
            let nearness = 1.0 - 2.0 * (x * x + y * y);
            let fade = if nearness > 0.0 { nearness * nearness } else { 0.0 };
            *value += (2.0 * fade + fade * fade) * (x * slope[0] + y * slope[1]);
        }
    }
    values
}

#[dispatch_simd(A)]
fn cells(lattice: &Lattice, points: &[Pair]) -> Vec<f64> {
    let mut values = vec![0.0; points.len()];
    for (value, &[x, y]) in values.iter_mut().zip(points) {
        let mut least = f64::MAX;
        for [right, down] in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]] {
            let (column, row) = (x.floor() + right, y.floor() + down);
            let nudge = lattice.nudges[lattice.key(column, row)];
            let (x, y) = (x - (column + nudge[0]), y - (row + nudge[1]));
            let squared = x * x + y * y;
            least = if squared < least { squared } else { least };
        }
        *value = 1.0 - 2.0 * least.sqrt();
    }
    values
}
