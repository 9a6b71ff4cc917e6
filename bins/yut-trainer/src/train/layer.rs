//! One layer in floating point, trained by AdamW with incremental quantisation.
//!
//! The player stores a weight in a byte. Rounding them all at the end would undo much of the
//! training, so each is rounded and frozen at a moment of its own, and the rest make up for it.

use std::ops::Range;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use rand::{Rng, RngExt};
use yut_player::training::WEIGHT_UNIT;

const LARGEST: f32 = i8::MAX as f32 / WEIGHT_UNIT;
/// How much of the running mean of the gradient, and of its square, is kept at each step.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.99;
const WEIGHT_DECAY: f32 = 0.02;

/// Starts on a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([f32; N]);

/// `N` sums, a multiple of 16, with a row of weights for each input.
pub(super) struct Layer<const N: usize> {
    weights: Vec<Row<N>>,
    gradient: Vec<Row<N>>,
    mean: Vec<Row<N>>,
    square: Vec<Row<N>>,
    /// The share of the training after which each weight is frozen.
    frozen_from: Vec<Row<N>>,
}

impl<const N: usize> Layer<N> {
    /// Weights start within `spread` of 0, and are frozen during `freezing`, most of them early.
    pub(super) fn new(rows: usize, spread: f32, freezing: Range<f32>, rng: &mut impl Rng) -> Self {
        let mut drawn = |shape: &dyn Fn(f32) -> f32| -> Vec<Row<N>> {
            (0..rows).map(|_| Row(std::array::from_fn(|_| shape(rng.random())))).collect()
        };
        let zeros = vec![Row([0.0; N]); rows];
        let Range { start, end } = freezing;
        Self {
            weights: drawn(&|draw| spread * (2.0 * draw - 1.0)),
            frozen_from: drawn(&|draw| start + (end - start) * draw * draw),
            gradient: zeros.clone(),
            mean: zeros.clone(),
            square: zeros,
        }
    }

    /// Adds an input's part to the layer's sums.
    #[inline(always)]
    pub(super) fn forward<S: Simd>(&self, simd: S, row: usize, amount: f32, sums: &mut [f32; N]) {
        add_scaled(simd, sums, &self.weights[row].0, amount);
    }

    /// Adds an input's part to the gradient, given the loss's slope along each sum.
    #[inline(always)]
    pub(super) fn add_gradient<S: Simd>(
        &mut self,
        simd: S,
        row: usize,
        amount: f32,
        slopes: &[f32; N],
    ) {
        add_scaled(simd, &mut self.gradient[row].0, slopes, amount);
    }

    /// The loss's slope along an input.
    #[inline(always)]
    pub(super) fn slope<S: Simd>(&self, simd: S, row: usize, slopes: &[f32; N]) -> f32 {
        let mut sum = f32x16::splat(simd, 0.0);
        for (weights, slopes) in self.weights[row].0.as_chunks().0.iter().zip(slopes.as_chunks().0)
        {
            sum += f32x16::load_array_ref(simd, weights) * f32x16::load_array_ref(simd, slopes);
        }
        sum.reduce_sum()
    }

    /// Takes a step and clears the gradient, when the share `done` of the training is over.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32, done: f32) {
        for row in 0..self.weights.len() {
            let weights = &mut self.weights[row].0;
            let gradient = std::mem::replace(&mut self.gradient[row].0, [0.0; N]);
            let mean = &mut self.mean[row].0;
            let square = &mut self.square[row].0;
            let frozen_from = &self.frozen_from[row].0;
            for (i, slope) in gradient.into_iter().enumerate() {
                // The small terms keep an idle row's averages from becoming subnormal, and slow.
                mean[i] = BETA_1 * mean[i] + (1.0 - BETA_1) * slope + 1e-20;
                square[i] = BETA_2 * square[i] + (1.0 - BETA_2) * slope * slope + 1e-8;
                let moved =
                    weights[i] - rate * (mean[i] / square[i].sqrt() + WEIGHT_DECAY * weights[i]);
                let moved = moved.clamp(-LARGEST, LARGEST);
                let rounded = in_units(weights[i]) / WEIGHT_UNIT;
                weights[i] = if done < frozen_from[i] { moved } else { rounded };
            }
        }
    }

    /// Appends the first `width` weights of each row, as the player stores them.
    #[inline(always)]
    pub(super) fn store(&self, width: usize, stored: &mut Vec<i8>) {
        for Row(row) in &self.weights {
            stored.extend(row[..width].iter().map(|&weight| in_units(weight) as i8));
        }
    }
}

#[inline(always)]
fn in_units(weight: f32) -> f32 {
    (weight * WEIGHT_UNIT).round_ties_even()
}

#[inline(always)]
fn add_scaled<S: Simd, const N: usize>(simd: S, sums: &mut [f32; N], row: &[f32; N], by: f32) {
    for (sums, row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        let more = f32x16::load_array_ref(simd, row) * by;
        (f32x16::load_array_ref(simd, sums) + more).store_array(sums);
    }
}
