//! The net's layers: three with gated linear units (ReGLU), and one that gives the scores. Each
//! weight is stored in a byte.
//!
//! ```text
//!   sparse ──► wide ──► gate ─┬─► narrow ──► gate ─┬─► narrow ──► gate ─┬─► a score a seat
//!   totals ───────────────────┴────────────────────┴────────────────────┘
//! ```
//!
//! A gate turns `2n` sums into `n` products `max(a, 0) × b`, which suits a game whose values are
//! chances times losses. Every layer adds up one row of weights for each input that is not zero.
//! No sum runs across the lanes of a vector, so every instruction set gives the same bits.

use alloc::vec;
use alloc::vec::Vec;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::SEATS;
use super::inputs::{INPUT_UNIT, Inputs, TOTALS, sparse_rows};

/// The stored weight that stands for 1.
pub const WEIGHT_UNIT: f32 = 128.0;

/// The width of the wide layer for two teams.
pub const DUEL: usize = 256;
/// The width of the wide layer for three or four teams.
pub const CROWD: usize = 64;
/// The width of the two narrow layers.
pub const NARROW: usize = 64;

/// The rows of a layer that follows one of `width` sums.
pub const fn rows_after(width: usize) -> usize {
    width / 2 + TOTALS
}

#[derive(Debug)]
pub(crate) struct Layers<'a> {
    wide: &'a [i8],
    second: Vec<Row<NARROW>>,
    third: Vec<Row<NARROW>>,
    last: Vec<Row<SEATS>>,
}

/// A row that starts on a cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row<const N: usize>([f32; N]);

impl<'a> Layers<'a> {
    /// `weights` holds the four layers in order, each row by row.
    #[inline(always)]
    pub(crate) fn new(weights: &'a [i8], teams: usize) -> Self {
        let (seats, width) = if teams == 2 { (2, DUEL) } else { (SEATS, CROWD) };
        let (wide, rest) = weights.split_at(sparse_rows(seats) * width);
        let (second, rest) = rest.split_at(rows_after(width) * NARROW);
        let (third, last) = rest.split_at(rows_after(NARROW) * NARROW);
        Self { wide, second: unpack(second), third: unpack(third), last: unpack(last) }
    }

    /// By seat, the logarithm of its chance, plus a constant.
    #[inline(always)]
    pub(crate) fn scores<S: Simd>(&self, simd: S, inputs: &Inputs) -> [f32; SEATS] {
        match inputs.teams {
            2 => self.forward::<S, DUEL>(simd, inputs),
            _ => self.forward::<S, CROWD>(simd, inputs),
        }
    }

    #[inline(always)]
    fn forward<S: Simd, const WIDE: usize>(&self, simd: S, inputs: &Inputs) -> [f32; SEATS] {
        let rows = self.wide.as_chunks::<WIDE>().0;
        let mut sums = [0_i16; WIDE];
        for &(row, amount) in inputs.sparse() {
            for (sum, &weight) in sums.iter_mut().zip(&rows[usize::from(row)]) {
                *sum = sum.saturating_add(i16::from(weight).wrapping_mul(amount));
            }
        }
        let mut wide = [0.0; WIDE];
        for (wide, sum) in wide.iter_mut().zip(sums) {
            *wide = f32::from(sum) * (1.0 / (WEIGHT_UNIT * INPUT_UNIT));
        }
        let totals = inputs.totals();
        let second = narrow(simd, &self.second, &wide, totals);
        let third = narrow(simd, &self.third, &second, totals);
        let mut scores = [0.0; SEATS];
        for_each_input(
            simd,
            &third,
            totals,
            #[inline(always)]
            |row, amount| {
                for (score, weight) in scores.iter_mut().zip(self.last[row].0) {
                    *score += weight * amount;
                }
            },
        );
        scores
    }
}

#[inline(always)]
fn unpack<const N: usize>(stored: &[i8]) -> Vec<Row<N>> {
    let mut rows = vec![Row([0.0; N]); stored.len() / N];
    for (Row(row), stored) in rows.iter_mut().zip(stored.as_chunks::<N>().0) {
        for (weight, &stored) in row.iter_mut().zip(stored) {
            *weight = f32::from(stored) / WEIGHT_UNIT;
        }
    }
    rows
}

#[inline(always)]
fn narrow<S: Simd>(simd: S, rows: &[Row<NARROW>], below: &[f32], totals: &[f32]) -> [f32; NARROW] {
    let mut sums = [f32x16::splat(simd, 0.0); NARROW / 16];
    for_each_input(
        simd,
        below,
        totals,
        #[inline(always)]
        |row, amount| {
            for (sum, weights) in sums.iter_mut().zip(rows[row].0.as_chunks::<16>().0) {
                *sum += f32x16::load_array_ref(simd, weights) * amount;
            }
        },
    );
    let mut flat = [0.0; NARROW];
    for (flat, sum) in flat.as_chunks_mut::<16>().0.iter_mut().zip(sums) {
        sum.store_array(flat);
    }
    flat
}

/// Visits the row and amount of each open gate of the sums `below`, then of each total.
#[inline(always)]
pub fn for_each_input<S: Simd>(
    simd: S,
    below: &[f32],
    totals: &[f32],
    mut visit: impl FnMut(usize, f32),
) {
    let (gates, values) = below.split_at(below.len() / 2);
    for (block, gates) in gates.chunks(64).enumerate() {
        // A loop over set bits is mispredicted once, where a test of each gate would be often.
        let mut open = 0_u64;
        for (i, gates) in gates.as_chunks::<16>().0.iter().enumerate() {
            open |= f32x16::load_array_ref(simd, gates).simd_gt(0.0).to_bitmask() << (16 * i);
        }
        while let Some(gate) = open.lowest_one() {
            let gate = gate as usize;
            visit(64 * block + gate, gates[gate] * values[64 * block + gate]);
            open &= open - 1;
        }
    }
    for (i, &total) in totals.iter().enumerate() {
        visit(gates.len() + i, total);
    }
}
