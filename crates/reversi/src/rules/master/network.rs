//! A small neural network: two hidden layers of rectified units.

use super::features::FEATURES;

const FIRST: usize = 48;
const SECOND: usize = 32;

/// How many numbers come out.
pub(super) const OUTPUTS: usize = 5;

/// Where each layer starts in a list of weights. A layer is a row of biases, then a row for each input.
const SECOND_START: usize = (FEATURES + 1) * FIRST;
const LAST_START: usize = SECOND_START + (FIRST + 1) * SECOND;

/// How many weights there are.
pub(super) const NETWORK_WEIGHTS: usize = LAST_START + (SECOND + 1) * OUTPUTS;

/// What every layer made of one input.
pub(super) struct Pass {
    first: [f32; FIRST],
    second: [f32; SECOND],
    pub output: [f32; OUTPUTS],
}

impl Pass {
    pub fn forward(weights: &[f32], input: &[f32; FEATURES]) -> Self {
        let first = rectified(layer(weights, input));
        let second = rectified(layer(&weights[SECOND_START..], &first));
        Self { first, second, output: layer(&weights[LAST_START..], &second) }
    }

    /// Adds to `slopes` the gradient of a loss whose slope at the output is `error`.
    pub fn backward(&self, weights: &[f32], input: &[f32; FEATURES], error: [f32; OUTPUTS], slopes: &mut [f32]) {
        add_slopes(&mut slopes[LAST_START..], &self.second, error);
        let error = error_before(&weights[LAST_START..], &self.second, error);
        add_slopes(&mut slopes[SECOND_START..], &self.first, error);
        add_slopes(slopes, input, error_before(&weights[SECOND_START..], &self.first, error));
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    // Indices, because the optimised dev profile turns this form into vector instructions and iterators not always.
    let mut index = 0;
    while index < N {
        sums[index] += row[index] * scale;
        index += 1;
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

fn error_before<const IN: usize, const OUT: usize>(weights: &[f32], input: &[f32; IN], error: [f32; OUT]) -> [f32; IN] {
    let rows = &weights.as_chunks::<OUT>().0[1..];
    let through = |row: &[f32; OUT]| row.iter().zip(&error).map(|(weight, error)| weight * error).sum();
    std::array::from_fn(|unit| if input[unit] > 0.0 { through(&rows[unit]) } else { 0.0 })
}
