//! The depth-first search for tilings, shared by farms and regions.
//!
//! Everything before the first uncovered cell is covered, so whatever covers that cell *starts*
//! on it. That leaves at most six choices a step, and reaches each tiling exactly once.
//!
//! ```text
//! a a a b b
//! c c ? b .     ? is the first cell of the next piece
//! c . . . .
//! ```
//!
//! The search keeps no stack: the grid remembers its pieces, in whatever storage suits its size.

use crate::{Pieces, Shape};

/// Cells to cover, numbered in reading order, and the pieces laid on them so far.
pub(crate) trait Grid {
    /// The first uncovered cell. There is none before `from`.
    fn first_uncovered(&self, from: usize) -> Option<usize>;

    /// Lays `shape` with its first cell on `at` if it fits, and says whether it did. A grid may
    /// also refuse a piece that it knows to be in no tiling.
    fn place(&mut self, at: usize, shape: Shape) -> bool;

    /// Takes back the latest piece that is still down.
    fn take_back(&mut self) -> Option<(usize, Shape)>;
}

/// Why a search stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The grid holds a tiling.
    Covered,
    /// There is no further tiling, and the grid is as it was at the start.
    Exhausted,
    /// The budget ran out. The search can go on from here.
    OutOfSteps,
}

/// A search that can be resumed, to list every tiling or to spend a further budget.
#[derive(Clone, Debug)]
pub(crate) struct Cover<G> {
    pub(crate) grid: G,
    shapes: &'static [Shape],
    next: Next,
}

#[derive(Clone, Copy, Debug)]
enum Next {
    /// Cover the first uncovered cell, which is not before this one.
    Advance(usize),
    /// Replace the latest piece by a later shape.
    Retreat,
}

impl<G: Grid> Cover<G> {
    pub(crate) fn new(grid: G, pieces: Pieces) -> Self {
        Self { grid, shapes: pieces.shapes(), next: Next::Advance(0) }
    }

    /// Searches on to the next tiling. Each visit to a cell takes one step from `budget`.
    #[inline]
    pub(crate) fn run(&mut self, budget: &mut u64) -> Stop {
        while *budget > 0 {
            *budget -= 1;
            let (at, tried) = match self.next {
                Next::Advance(from) => match self.grid.first_uncovered(from) {
                    Some(at) => (at, 0),
                    None => {
                        self.next = Next::Retreat;
                        return Stop::Covered;
                    }
                },
                Next::Retreat => match self.grid.take_back() {
                    // Every piece set is a run of `Shape::ALL`.
                    Some((at, shape)) => (at, shape as usize - self.shapes[0] as usize + 1),
                    None => return Stop::Exhausted,
                },
            };
            let placed = self.shapes[tried..].iter().any(|&shape| self.grid.place(at, shape));
            self.next = if placed { Next::Advance(at + 1) } else { Next::Retreat };
        }
        Stop::OutOfSteps
    }
}
