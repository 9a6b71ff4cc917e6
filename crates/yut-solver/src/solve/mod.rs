//! Value iteration, a layer at a time.
//!
//! Finished pieces never return, so the positions with k pieces left against l form a *layer* that
//! depends only on itself and on smaller ones. Within a layer only captures make cycles, and about
//! a dozen sweeps settle them.

mod captures;
mod graph;
mod panel;
mod step;

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use yut_core::Throw;

use self::graph::{Graph, THROWS};
use self::panel::Worth;
use self::step::{Step, panels};
use crate::edge::WON;
use crate::grid::{Grid, LANES, Shape};
use crate::sides::Sides;
use crate::variant::RULES;
use crate::{Error, Variant};

/// A layer is done once no capture's worth moves by more than one unit. Rounding might keep that
/// from ever happening, so one more unit is allowed after each run of this many sweeps.
const PATIENCE: u16 = 32;

struct Solver {
    sides: Sides,
    graph: Graph,
    grid: Grid,
    chances: [f32; THROWS],
}

/// The positions of some sides against others, with either to move.
struct Layer {
    ours: Range<usize>,
    theirs: Range<usize>,
}

impl Layer {
    /// Every layer of a game, each after those that it depends on.
    fn all(pieces: usize) -> impl Iterator<Item = Self> {
        let layer =
            |k, l| Self { ours: Sides::with_unfinished(k), theirs: Sides::with_unfinished(l) };
        (1..=pieces).flat_map(move |k| (1..=k).map(move |l| layer(k, l)))
    }

    /// Whether swapping the mover leads to the same cells.
    fn is_square(&self) -> bool {
        self.ours == self.theirs
    }

    fn cells(&self) -> f64 {
        self.ours.len() as f64 * self.theirs.len() as f64 * if self.is_square() { 1.0 } else { 2.0 }
    }
}

pub(crate) fn solve(
    variant: Variant,
    progress: &mut dyn FnMut(f64),
) -> Result<(Sides, Grid), Error> {
    let grid = Grid::new(Shape::of(variant))?;
    let sides = Sides::new(variant.pieces());
    let chances = Throw::FORWARD.map(|throw| variant.sticks().chance(throw, RULES) as f32);
    let solver = Solver { graph: Graph::new(&sides), sides, grid, chances };
    solver.mark_ends();

    let total: f64 = Layer::all(variant.pieces()).map(|layer| layer.cells()).sum();
    let mut done = 0.0;
    for layer in Layer::all(variant.pieces()) {
        solver.settle(&layer, &mut |share| progress((done + share * layer.cells()) / total));
        done += layer.cells();
    }
    Ok((solver.sides, solver.grid))
}

impl Solver {
    /// Side 0 has finished: its row has won, and its column has lost.
    fn mark_ends(&self) {
        let width = self.grid.shape.width;
        (0..width / LANES).for_each(|panel| self.grid.line(panel, 0).set([WON; LANES]));
        let lost = std::array::from_fn(|lane| if lane == 0 { -WON } else { 0 });
        (1..width).for_each(|mover| self.grid.line(0, mover).set(lost));
    }

    fn settle(&self, layer: &Layer, progress: &mut dyn FnMut(f64)) {
        let steps = step::plan(&self.sides, &self.graph, layer);
        let new_worth = |_| Worth::new(layer.ours.end.next_multiple_of(LANES));
        let mut worths: Vec<Worth> = (0..rayon::current_num_threads()).map(new_worth).collect();
        let mut smallest_change = WON.unsigned_abs();
        for sweeps in 0.. {
            // Entering the pool once a sweep, not once a step, saves waking this thread each time.
            let change = rayon::scope(|_| {
                steps.iter().for_each(|step| self.take(step, &mut worths));
                self.renew_captures(layer)
            });
            if change <= 1 + sweeps / PATIENCE {
                return progress(1.0);
            }
            // The change shrinks geometrically, so its logarithm tells how far along the layer is.
            smallest_change = smallest_change.min(change);
            progress(1.0 - f64::from(smallest_change).log(WON.into()));
        }
    }

    /// Shares a step's panels among the threads, each of which has its own scratch space.
    fn take(&self, step: &Step, worths: &mut [Worth]) {
        let panels = panels(&step.opponents);
        let next = AtomicUsize::new(panels.start);
        let threads = worths.len().min(panels.len());
        worths[..threads].par_iter_mut().for_each(|worth| {
            while let panel = next.fetch_add(1, Relaxed)
                && panel < panels.end
            {
                dispatch!(Level::new(), simd => self.update(simd, step, panel, worth));
            }
        });
    }
}
