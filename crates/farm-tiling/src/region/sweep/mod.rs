//! Cells in a fixed order, prepared so that a half-finished tiling is one machine word.
//!
//! Once the cells before some rank are covered, the rest depends only on which later cells the
//! pieces reach into. Those cells are the *frontier*. Each borrows one of 64 bits while it is there.
//!
//! ```text
//! x x x x x      x  covered
//! x x ? f f      ?  the next cell
//! f f f f f      f  the frontier
//! f f . . .      .  out of reach
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | [`plan`] | Chooses the order, and lends the bits |
//! | [`transition`] | What each cell does to a frontier |
//! | [`table`] | Carries all the frontiers along, each with a value |
//! | [`measure`] | What that value is: a count or a weight |
//! | [`trail`] | Goes back from the end, to the pieces |

#[cfg(any(feature = "count", feature = "rand"))]
pub(super) mod brief;
mod limits;
#[cfg(any(feature = "count", feature = "rand"))]
pub(super) mod measure;
#[cfg(any(feature = "count", feature = "rand"))]
pub(super) mod meter;
mod plan;
#[cfg(any(feature = "count", feature = "rand"))]
pub(super) mod table;
#[cfg(feature = "rand")]
pub(super) mod trail;
#[cfg(any(feature = "count", feature = "rand"))]
mod transition;

use alloc::vec::Vec;

pub(crate) use self::limits::Limits;
pub(crate) use self::plan::Planner;
use crate::region::board::{Spot, Way};

/// The slot of a cell that is never in the frontier, or that found all 64 bits taken.
pub(crate) const NO_SLOT: u8 = 64;

/// A piece on a cell and two later ones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) way: Way,
    pub(crate) later: [u32; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    /// The cells to cover. A cell's index here is its *rank*.
    pub(crate) spots: Vec<Spot>,
    /// By rank: the cell's bit while it is in the frontier.
    pub(crate) slots: Vec<u8>,
    /// By rank: the size of the frontier, up to 64.
    pub(crate) widths: Vec<u8>,
    moves: Vec<Move>,
    /// By rank: where the cell's moves start.
    starts: Vec<u32>,
}

impl Sweep {
    /// How many cells there are to cover.
    pub(crate) fn len(&self) -> usize {
        self.widths.len()
    }

    pub(crate) fn moves(&self, rank: usize) -> &[Move] {
        &self.moves[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }

    /// The bits of the two later cells of a move.
    pub(crate) fn reach(&self, choice: Move) -> u64 {
        let [a, b] = choice.later.map(|later| bit(self.slots[later as usize]));
        a | b
    }

    /// Puts first, for each cell, the move that `laid` makes there.
    pub(crate) fn prefer(&mut self, laid: &[Option<Way>]) {
        for (range, &spot) in self.starts.windows(2).zip(&self.spots) {
            let moves = &mut self.moves[range[0] as usize..range[1] as usize];
            if let Some(index) = moves.iter().position(|choice| Some(choice.way) == laid[spot]) {
                moves.swap(0, index);
            }
        }
    }
}

/// The word with only `slot` set, or 0 for [`NO_SLOT`].
pub(crate) fn bit(slot: u8) -> u64 {
    1_u64.unbounded_shl(slot.into())
}
