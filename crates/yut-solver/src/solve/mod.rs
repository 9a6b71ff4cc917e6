//! Gauss-Seidel value iteration, a layer at a time.
//!
//! Finished pieces never return, so the positions with k pieces left against l form a *layer* that
//! depends only on itself and on smaller ones. Within a layer only [`captures`] make cycles. With
//! their values held still, one [`sweep`] from the finish outwards solves the layer, by a Bellman
//! [`backup`] of each position. Then the captures' values are renewed, and about a dozen sweeps
//! settle them.

mod backup;
mod captures;
mod graph;
mod sweep;
mod threads;

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use yut_core::Throw;

use self::backup::Values;
use self::graph::{Graph, THROWS};
use self::sweep::panels;
use crate::cells::SharedCells;
use crate::layout::LANES;
use crate::lead::WON;
use crate::side::numbering::Numbering;
use crate::{Error, RULES, Variant};

/// A layer is done once no capture's value moves by more than one unit. Rounding might keep that
/// from ever happening, so one more unit is allowed after each run of this many sweeps. The
/// check for damage allows for two units, which no layer has been seen to need.
const PATIENCE: u16 = 32;

/// The cells of `variant`'s table. `progress` is told an estimate of the share done.
pub(crate) fn solve(variant: Variant, progress: &mut dyn FnMut(f64)) -> Result<SharedCells, Error> {
    let solver = Solver::new(variant)?;
    let total: f64 = Layer::all(variant.pieces()).map(|layer| layer.cells()).sum();
    let mut done = 0.0;
    for layer in Layer::all(variant.pieces()) {
        solver.settle(&layer, &mut |share| progress((done + share * layer.cells()) / total));
        done += layer.cells();
    }
    Ok(solver.cells)
}

/// The positions of some sides against others, with either to move.
struct Layer {
    ours: Range<usize>,
    theirs: Range<usize>,
}

impl Layer {
    /// Every layer of a game, each after those that it depends on.
    fn all(pieces: usize) -> impl Iterator<Item = Self> {
        let layer = |k, l| Self {
            ours: Numbering::with_unfinished(k),
            theirs: Numbering::with_unfinished(l),
        };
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

struct Solver {
    sides: Numbering,
    graph: Graph,
    cells: SharedCells,
    chances: [f32; THROWS],
}

impl Solver {
    fn new(variant: Variant) -> Result<Self, Error> {
        let cells = SharedCells::new(variant.layout())?;
        let sides = Numbering::new(variant.pieces());
        let chances = Throw::FORWARD.map(|throw| variant.sticks().chance(throw, RULES) as f32);
        let solver = Self { graph: Graph::new(&sides), sides, cells, chances };
        solver.mark_ends();
        Ok(solver)
    }

    /// Side 0 has finished: its row has won, and its column has lost.
    fn mark_ends(&self) {
        let width = self.cells.layout.width;
        (0..width / LANES).for_each(|panel| self.cells.line(panel, 0).set([WON; LANES]));
        let lost = std::array::from_fn(|lane| if lane == 0 { -WON } else { 0 });
        (1..width).for_each(|mover| self.cells.line(0, mover).set(lost));
    }

    fn settle(&self, layer: &Layer, progress: &mut dyn FnMut(f64)) {
        let steps = sweep::steps(&self.sides, &self.graph, layer);
        let mut scratch = threads::one_each(Values::new(layer.ours.end.next_multiple_of(LANES)));
        let mut smallest_change = WON.unsigned_abs();
        for sweeps in 0.. {
            let change = threads::in_pool(|| {
                for step in &steps {
                    threads::share(panels(&step.opponents), &mut scratch, |panel, values| {
                        dispatch!(Level::new(), simd => self.back_up(simd, step, panel, values));
                    });
                }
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
}
