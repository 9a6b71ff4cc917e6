//! The depth-first search for tilings, shared by farms and regions.
//!
//! Something must cover the first uncovered cell, so trying each piece there reaches each tiling
//! exactly once. In reading order that piece *starts* on the cell, which leaves six choices.
//!
//! ```text
//! a a a b b
//! c c ? b .     ? is the first cell of the next piece
//! c . . . .
//! ```
//!
//! The search keeps no stack: the grid remembers its pieces, in whatever storage suits its size.

use crate::{Pieces, Shape};

/// Numbered cells to cover, and the pieces laid on them so far. A `Choice` names one way to cover
/// a cell; for cells in reading order it is the shape that starts there.
pub(crate) trait Coverable<Choice = Shape> {
    /// The first uncovered cell. There is none before `from`.
    fn first_uncovered(&self, from: usize) -> Option<usize>;

    /// Covers `at` by `choice` if it fits, and says whether it did. A grid may also refuse a piece
    /// that it knows to be in no tiling.
    fn place(&mut self, at: usize, choice: Choice) -> bool;

    /// Takes back the latest piece that is still down.
    fn take_back(&mut self) -> Option<(usize, Choice)>;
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
pub(crate) struct Cover<G, Choice: 'static = Shape> {
    pub(crate) grid: G,
    choices: &'static [Choice],
    next: Next,
}

#[derive(Clone, Copy, Debug)]
enum Next {
    /// Cover the first uncovered cell, which is not before this one.
    Advance(usize),
    /// Replace the latest piece by a later choice.
    Retreat,
}

impl<G: Coverable> Cover<G> {
    pub(crate) fn new(grid: G, pieces: Pieces) -> Self {
        Self::with_choices(grid, pieces.shapes())
    }
}

impl<G: Coverable<Choice>, Choice: Copy + Eq> Cover<G, Choice> {
    pub(crate) fn with_choices(grid: G, choices: &'static [Choice]) -> Self {
        Self { grid, choices, next: Next::Advance(0) }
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
                    Some((at, last)) => {
                        (at, 1 + self.choices.iter().take_while(|&&c| c != last).count())
                    }
                    None => return Stop::Exhausted,
                },
            };
            let placed = self.choices[tried..].iter().any(|&choice| self.grid.place(at, choice));
            self.next = if placed { Next::Advance(at + 1) } else { Next::Retreat };
        }
        Stop::OutOfSteps
    }
}
