//! Octaves of Perlin, simplex or Worley noise.

use masume_grid::Grid;
use quick_noise::{Billow, Fbm, GridGenerator, GridNoiseParams, Perlin, simd::dispatch_simd};
use rand::{RngExt, SeedableRng};

use super::{
    Algorithm, Cancelled, Heights, Lattice, Progress, Random, Style,
    heights::{range_of, square},
    recipe::{Noise, Shape, share},
    shape::{PROBE_SIDE, SUMMIT, at_least, at_most},
};

/// An octave with more waves than this for each point would only be speckle, so it is left out.
const FINEST: f32 = 0.7;
/// The points of simplex or cell noise that are sampled together: few enough to stay in the nearest cache.
const BATCH: usize = 256;

#[derive(Clone, Copy)]
struct Octave {
    seed: u32,
    /// Where the land's corner is in the noise, in waves.
    origin: [f64; 2],
    /// Waves from edge to edge.
    frequency: f32,
    weight: f32,
}

impl Octave {
    /// Where `points` of the land are in the noise, moved on by `apart` along both axes.
    fn in_waves(&self, points: &[[f64; 2]], apart: f64) -> Vec<[f64; 2]> {
        let (frequency, [left, top]) = (f64::from(self.frequency), self.origin);
        points.iter().map(|[x, y]| [x * frequency + left + apart, y * frequency + top + apart]).collect()
    }
}

/// A sum of octaves.
pub(super) struct Octaves {
    algorithm: Algorithm,
    settings: Noise,
    all: Vec<Octave>,
    lattice: Lattice,
}

impl Octaves {
    pub fn new(algorithm: Algorithm, settings: Noise, seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let lattice = Lattice::new(random.random());
        let octave = |index: i32| Octave {
            seed: random.random(),
            origin: [0; 2].map(|_| random.random_range(0.0..256.0)),
            frequency: share(settings.lacunarity_percent).powi(index) / share(settings.scale_percent),
            weight: share(settings.persistence_percent).powi(index),
        };
        Self { algorithm, settings, all: (0..settings.octaves.get()).map(octave).collect(), lattice }
    }

    /// Sums the first `count` octaves into the rows from `first_row` of a land so many points wide.
    pub fn fill(&self, count: usize, side: usize, first_row: usize, strip: &mut [f32]) {
        let step = 1.0 / (side - 1) as f32;
        let shown = self.all.iter().take_while(|octave| octave.frequency * step < FINEST).count().clamp(1, count);
        let (octaves, is_folded) = (&self.all[..shown], self.settings.style != Style::Plain);
        if self.algorithm == Algorithm::Perlin {
            return fill_perlin(octaves, is_folded, side, first_row, strip);
        }
        let sample = if self.algorithm == Algorithm::Cells { Lattice::cells } else { Lattice::simplex };
        strip.fill(0.0);
        for (first, batch) in (first_row * side..).step_by(BATCH).zip(strip.chunks_mut(BATCH)) {
            let point = |index: usize| [index % side, index / side].map(|place| f64::from(place as f32 * step));
            let mut points: Vec<_> = (first..first + batch.len()).map(point).collect();
            self.warp(&mut points);
            for octave in octaves {
                for (height, value) in batch.iter_mut().zip(sample(&self.lattice, &octave.in_waves(&points, 0.0))) {
                    *height += octave.weight * if is_folded { value.abs() } else { value } as f32;
                }
            }
        }
    }

    /// Pushes `points` aside, along each axis by a different part of the widest octave of simplex noise.
    fn warp(&self, points: &mut [[f64; 2]]) {
        let (warp, widest) = (f64::from(share(self.settings.warp_percent)), self.all[0]);
        if warp > 0.0 {
            let [across, down] = [17.3, 91.7].map(|apart| self.lattice.simplex(&widest.in_waves(points, apart)));
            for ((point, across), down) in points.iter_mut().zip(across).zip(down) {
                point[0] += 0.6 * warp * across / f64::from(widest.frequency);
                point[1] += 0.6 * warp * down / f64::from(widest.frequency);
            }
        }
    }

    /// The land of the first `count` octaves. Its range is that of them all, so that each octave adds to the last.
    pub async fn heights(
        &self,
        count: usize,
        shape: Shape,
        side: u16,
        progress: &Progress,
    ) -> Result<Heights, Cancelled> {
        let mut probe = Grid::filled(square(PROBE_SIDE), 0.0);
        self.fill(self.all.len(), PROBE_SIDE.into(), 0, probe.cells_mut());
        let (low, high) = range_of(&probe);
        let (base, range) = if self.settings.style == Style::Ridged {
            (high, -(high - low).max(1e-6))
        } else {
            (low, (high - low).max(1e-6))
        };

        let mut fit = Fit { base, gain: 1.0 / range, falloff: share(self.settings.falloff_percent), stretch: 1.0 };
        finish(fit, None, PROBE_SIDE.into(), 0, probe.cells_mut());
        fit.stretch = SUMMIT / range_of(&probe).1.max(0.1);
        fit.base -= self.folded_mean(self.all.len(), PROBE_SIDE) - self.folded_mean(count, side);

        let mut heights = Grid::filled(square(side), 0.0);
        progress
            .in_strips(&mut heights, |first_row, strip| {
                self.fill(count, side.into(), first_row, strip);
                finish(fit, Some(shape), side.into(), first_row, strip);
            })
            .await?;
        Ok(heights)
    }

    /// What folding adds to the mean of the first `count` octaves at this size. It differs as octaves are left out.
    fn folded_mean(&self, count: usize, side: u16) -> f32 {
        let mean = match (self.settings.style, self.algorithm) {
            (Style::Plain, Algorithm::Cells) => 0.15,
            (Style::Plain, _) => 0.0,
            (_, Algorithm::Perlin) => 0.29,
            _ => 0.3,
        };
        let shown = self
            .all
            .iter()
            .take(count)
            .enumerate()
            .filter(|(index, octave)| *index == 0 || octave.frequency / f32::from(side - 1) < FINEST);
        shown.map(|(_, octave)| mean * octave.weight).sum()
    }
}

/// `quick-noise` is many times faster inside this attribute, which picks the processor's widest instructions.
#[dispatch_simd(A)]
fn fill_perlin(octaves: &[Octave], is_folded: bool, side: usize, first_row: usize, strip: &mut [f32]) {
    strip.fill(0.0);
    for octave in octaves {
        // The widest octave of the smallest land may still be too fine for a grid of noise.
        let frequency = (octave.frequency / (side - 1) as f32).min(0.99);
        let [x, y] = octave.origin.map(|waves| waves / f64::from(frequency));
        let params = GridNoiseParams {
            seed: octave.seed,
            grid_size: [side, strip.len() / side],
            position: [x, y + first_row as f64],
            frequency: [frequency; 2],
            weight: octave.weight,
            magnification: 1.0,
            tiling: [None; 2],
        };
        if is_folded {
            Perlin::sample_grid::<A, Billow, false, false>(params, (), &mut [], strip);
        } else {
            Perlin::sample_grid::<A, Fbm, false, false>(params, (), &mut [], strip);
        }
    }
}

/// How a sum of octaves becomes a height.
#[derive(Clone, Copy)]
struct Fit {
    base: f32,
    gain: f32,
    falloff: f32,
    stretch: f32,
}

#[dispatch_simd(A)]
fn finish(fit: Fit, shape: Option<Shape>, side: usize, first_row: usize, strip: &mut [f32]) {
    let Fit { base, gain, falloff, stretch } = fit;
    let half = (side - 1) as f32 / 2.0;
    let squares: Vec<f32> = (0..side).map(|index| ((index as f32 - half) / half).powi(2)).collect();
    // Any falloff to speak of takes the very rim down to the sea bed.
    let rim_fall = at_most(10.0 * falloff, 1.0);
    for (row, &down) in strip.chunks_mut(side).zip(&squares[first_row..]) {
        for (height, &across) in row.iter_mut().zip(&squares) {
            let domed = (*height - base) * gain * (1.0 - 0.25 * falloff) + falloff * (0.22 - 0.72 * (across + down));
            *height = domed * stretch * (1.0 - rim_fall * at_least(4.0 * at_least(across, down) - 3.0, 0.0));
        }
        if let Some(shape) = shape {
            shape.apply(row);
        }
    }
}
