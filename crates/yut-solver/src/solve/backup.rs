//! The Bellman backup: the mean over the throws of the best move, against 32 opponents at once.
//!
//! Where a side can move does not depend on its opponent, so all the lanes of a line have the same
//! successors, and the best move is a lane-wise maximum of four lines. Only captures tell the lanes
//! apart. They need no branch, because a mover that lands on its opponent reaches a cell that is
//! no position, and [`captures`](super::captures) keeps the capture's value in that very cell.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16};
use yut_core::Throw;

use super::Solver;
use super::graph::{Successors, THROWS};
use super::sweep::{Need, Step};
use crate::cells::SharedLine;
use crate::layout::{LANES, Line};
use crate::lead::Lead;
use crate::side::{PLACES, Side};

type Tile = [Line; LANES];

/// What it is worth to have moved to each side, against the opponents of one panel.
#[derive(Clone, Debug)]
pub(super) struct Values {
    /// When the throw earns another.
    again: Vec<Line>,
    /// When it does not, unless it captures.
    passed: Vec<Line>,
}

impl Values {
    pub(super) fn new(sides: usize) -> Self {
        Self { again: vec![[0; LANES]; sides], passed: vec![[0; LANES]; sides] }
    }

    /// The value of the best move, averaged over the throws.
    #[inline(always)]
    fn expected<S: Simd>(&self, simd: S, moves: &Successors, chances: &[f32; THROWS]) -> i16x32<S> {
        let (mut low, mut high) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 0.0));
        for (t, throw) in Throw::FORWARD.into_iter().enumerate() {
            let lines = if throw.earns_throw(false) { &self.again } else { &self.passed };
            let mut best = i16x32::splat(simd, Lead::MIN);
            for side in moves[t] {
                best = best.max(lines[usize::from(side)]);
            }
            let (best_low, best_high) = best.widen();
            low += best_low.to_float::<f32x16<S>>() * chances[t];
            high += best_high.to_float::<f32x16<S>>() * chances[t];
        }
        let low: i32x16<S> = low.round_ties_even().to_int();
        low.saturating_narrow(high.round_ties_even().to_int())
    }
}

/// For each place, a mask of the lanes that a mover there must leave as they are: those whose
/// opponent holds the station, and those outside the step.
struct Fixed([Line; PLACES]);

impl Fixed {
    fn new(sides: &[Side], step: &Step, panel: usize) -> Self {
        let opponent = |lane| Some(LANES * panel + lane).filter(|n| step.opponents.contains(n));
        let mut masks = [from_fn(|lane| if opponent(lane).is_some() { 0 } else { !0 }); PLACES];
        for opponent in (0..LANES).filter_map(opponent) {
            for station in sides[opponent].stations() {
                masks[usize::from(station)][opponent % LANES] = !0;
            }
        }
        Self(masks)
    }

    /// `old` in the lanes that are fixed for `mover`, and `new` in the rest.
    #[inline(always)]
    fn blend<S: Simd>(&self, mover: Side, old: &Line, new: i16x32<S>) -> Line {
        let mut fixed = i16x32::splat(new.simd, 0);
        for code in mover.places() {
            fixed |= i16x32::load_array_ref(new.simd, &self.0[usize::from(code)]);
        }
        (fixed & i16x32::load_array_ref(new.simd, old) | !fixed & new).to_array()
    }
}

impl Solver {
    /// Works out the positions of `step` that lie in `panel`.
    #[inline(always)]
    pub(super) fn back_up<S: Simd>(&self, simd: S, step: &Step, panel: usize, values: &mut Values) {
        let fixed = Fixed::new(self.sides.all(), step, panel);
        let mut across: Tile = [[0; LANES]; LANES];
        let mut replies = across;
        for &(tile, need) in &step.tiles {
            let first = LANES * tile;
            let lines = self.cells.tile(panel, tile);
            let sides = (first..first + LANES).zip(&self.sides.all()[first..]);
            load(lines, &mut values.again[first..]);
            if need == Need::BothTurns {
                // The same positions with the opponent to throw lie across the diagonal.
                load(self.cells.tile(tile, panel), &mut across);
                transpose(simd, &mut across, &mut replies);
                for ((number, &side), reply) in sides.clone().zip(&replies) {
                    let passed = -i16x32::load_array_ref(simd, reply);
                    values.passed[number] = fixed.blend(side, &values.again[number], passed);
                }
            }
            for (number, &side) in sides {
                if step.movers.contains(&number) {
                    let new = values.expected(simd, &self.graph.successors[number], &self.chances);
                    values.again[number] = fixed.blend(side, &values.again[number], new);
                    lines[number - first].set(values.again[number]);
                }
            }
        }
    }
}

#[inline(always)]
fn load(tile: &[SharedLine], copy: &mut [Line]) {
    for (line, copy) in tile.iter().zip(copy) {
        *copy = line.get();
    }
}

/// A perfect shuffle rotates the ten bits of each cell's index by one place, so five of them swap
/// row and column. This leaves `from` scrambled.
#[inline(always)]
fn transpose<S: Simd>(simd: S, from: &mut Tile, to: &mut Tile) {
    shuffle(simd, from, to);
    for _ in 0..2 {
        shuffle(simd, to, from);
        shuffle(simd, from, to);
    }
}

#[inline(always)]
fn shuffle<S: Simd>(simd: S, from: &Tile, to: &mut Tile) {
    for i in 0..LANES / 2 {
        let (low, high) = i16x32::load_array_ref(simd, &from[i]).interleave(from[i + LANES / 2]);
        [to[2 * i], to[2 * i + 1]] = [low.to_array(), high.to_array()];
    }
}
