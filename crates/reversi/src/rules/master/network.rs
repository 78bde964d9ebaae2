//! A small neural network of rectified units.
//!
//! One layer looks at each empty corner on its own. Its outputs are summed over the corners, so that there can be any
//! number, and go with the features into two more layers.

use super::{
    corners::{CORNER_PATTERNS, Patterns},
    features::FEATURES,
};

const CORNER: usize = 24;
const JOINED: usize = FEATURES + CORNER;
const FIRST: usize = 48;
const SECOND: usize = 32;

/// How many numbers come out.
pub(super) const OUTPUTS: usize = 20;

/// Where each layer starts in a list of weights. A layer is a row of biases, then a row for each input.
const SECOND_START: usize = (JOINED + 1) * FIRST;
const LAST_START: usize = SECOND_START + (FIRST + 1) * SECOND;
const CORNER_START: usize = LAST_START + (SECOND + 1) * OUTPUTS;

/// How many weights there are.
pub(super) const NETWORK_WEIGHTS: usize = CORNER_START + CORNER_PATTERNS * CORNER;

/// What the network is told of a position.
pub(super) struct Input {
    pub features: [f32; FEATURES],
    pub patterns: Patterns,
}

/// What every layer made of one input.
pub(super) struct Pass {
    joined: [f32; JOINED],
    first: [f32; FIRST],
    second: [f32; SECOND],
    pub output: [f32; OUTPUTS],
}

impl Pass {
    pub fn forward(weights: &[f32], input: &Input) -> Self {
        let mut corners = [0.0; CORNER];
        for corner in input.patterns.by_corner() {
            add_scaled(&mut corners, &corner_layer(weights, corner), 1.0);
        }
        let mut joined = [0.0; JOINED];
        joined[..CORNER].copy_from_slice(&corners);
        joined[CORNER..].copy_from_slice(&input.features);
        let first = rectified(layer(weights, &joined));
        let second = rectified(layer(&weights[SECOND_START..], &first));
        Self { joined, first, second, output: layer(&weights[LAST_START..], &second) }
    }

    /// Adds to `slopes` the gradient of a loss whose slope at the output is `error`.
    pub fn backward(&self, weights: &[f32], input: &Input, error: [f32; OUTPUTS], slopes: &mut [f32]) {
        add_slopes(&mut slopes[LAST_START..], &self.second, error);
        let error = where_active(&self.second, error_before(&weights[LAST_START..], error));
        add_slopes(&mut slopes[SECOND_START..], &self.first, error);
        let error = where_active(&self.first, error_before(&weights[SECOND_START..], error));
        add_slopes(slopes, &self.joined, error);
        let (error, rows) = (error_before(weights, error), slopes[CORNER_START..].as_chunks_mut().0);
        for corner in input.patterns.by_corner() {
            let error = where_active(&corner_layer(weights, corner), error);
            corner.iter().for_each(|&pattern| add_scaled(&mut rows[usize::from(pattern)], &error, 1.0));
        }
    }
}

fn corner_layer(weights: &[f32], patterns: &[u16]) -> [f32; CORNER] {
    let (rows, mut sums) = (weights[CORNER_START..].as_chunks().0, [0.0; CORNER]);
    patterns.iter().for_each(|&pattern| add_scaled(&mut sums, &rows[usize::from(pattern)], 1.0));
    rectified(sums)
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for index in 0..N {
        sums[index] += row[index] * scale;
    }
}

fn layer<const OUT: usize>(weights: &[f32], input: &[f32]) -> [f32; OUT] {
    let rows = weights.as_chunks::<OUT>().0;
    let mut sums = rows[0];
    for (row, &value) in rows[1..].iter().zip(input) {
        add_scaled(&mut sums, row, value);
    }
    sums
}

#[inline(always)]
fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

fn add_slopes<const OUT: usize>(slopes: &mut [f32], input: &[f32], error: [f32; OUT]) {
    let rows = slopes.as_chunks_mut::<OUT>().0;
    add_scaled(&mut rows[0], &error, 1.0);
    for (row, &value) in rows[1..].iter_mut().zip(input) {
        add_scaled(row, &error, value);
    }
}

/// The slope of the loss at the first `IN` inputs of a layer.
fn error_before<const IN: usize, const OUT: usize>(weights: &[f32], error: [f32; OUT]) -> [f32; IN] {
    let rows = &weights.as_chunks::<OUT>().0[1..];
    let mut before = [0.0; IN];
    for (slope, row) in before.iter_mut().zip(rows) {
        // Four sums side by side: the compiler may not split one, as floats are not associative.
        let mut sums = [0.0; 4];
        for index in 0..OUT {
            sums[index % 4] += row[index] * error[index];
        }
        *slope = (sums[0] + sums[2]) + (sums[1] + sums[3]);
    }
    before
}

fn where_active<const N: usize>(units: &[f32; N], mut error: [f32; N]) -> [f32; N] {
    for (error, &unit) in error.iter_mut().zip(units) {
        *error = if unit > 0.0 { *error } else { 0.0 };
    }
    error
}
