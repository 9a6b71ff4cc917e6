//! Captures, the only moves that lead backwards.
//!
//! Two sides that share a station are no position, so their cell is free to hold the value of the
//! capture that gets there: the same mover, to throw again, against what is left of the opponent.
//! With those cells held still the game has no cycles, and one sweep solves it. Then they are
//! copied anew from the sweep's results, until they stop changing.

use std::ops::Range;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::sweep::panels;
use super::{Layer, Solver, threads};
use crate::layout::{LANES, Line};

impl Solver {
    /// Renews the layer's capture cells, and returns the largest change.
    pub(super) fn renew_captures(&self, layer: &Layer) -> u16 {
        let Layer { ours, theirs } = layer;
        let mirrored = if layer.is_square() { 0 } else { self.renew_rectangle(theirs, ours) };
        self.renew_rectangle(ours, theirs).max(mirrored)
    }

    fn renew_rectangle(&self, movers: &Range<usize>, opponents: &Range<usize>) -> u16 {
        let victims = self.graph.captures.each_ref().map(|all| {
            let below = |bound| all.partition_point(|&(victim, _)| usize::from(victim) < bound);
            &all[below(opponents.start)..below(opponents.end)]
        });
        let renew_row = |row: &mut Vec<Line>, mover: usize| {
            for panel in panels(opponents) {
                row[panel] = self.cells.line(panel, mover).get();
            }
            let cells = row.as_flattened_mut();
            for station in self.sides.all()[mover].stations() {
                for &(victim, left) in victims[usize::from(station)] {
                    cells[usize::from(victim)] = cells[usize::from(left)];
                }
            }
            let mut change = [0; LANES];
            for panel in panels(opponents) {
                let line = self.cells.line(panel, mover);
                let old = line.get();
                let new = row[panel];
                change = std::array::from_fn(|i| old[i].abs_diff(new[i]).max(change[i]));
                line.set(new);
            }
            change.into_iter().fold(0, u16::max)
        };
        let largest = AtomicU16::new(0);
        let mut rows = threads::one_each(vec![[0; LANES]; panels(opponents).end]);
        // A thread takes a tile's worth of rows, which lie side by side in memory.
        threads::share(panels(movers), &mut rows, |tile, row| {
            let in_tile = (LANES * tile..LANES * (tile + 1)).filter(|mover| movers.contains(mover));
            largest
                .fetch_max(in_tile.map(|mover| renew_row(row, mover)).fold(0, u16::max), Relaxed);
        });
        largest.into_inner()
    }
}
