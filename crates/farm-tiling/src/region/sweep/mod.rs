//! The transfer-matrix method, or broken-profile dynamic programming, for regions of any shape.
//!
//! A *sweep* takes the cells in a fixed order. Once the cells before some rank are covered, the rest
//! depends only on which later cells the pieces reach into. Those cells are the *frontier*, or
//! profile. So a table with an entry for each frontier sums up all the ways to get that far.
//!
//! ```text
//! x x x x x      x  covered
//! x x ? f f      ?  the next cell
//! f f f f f      f  the frontier
//! f f . . .      .  out of reach
//! ```
//!
//! The order need not be by rows: each cell borrows one of 64 bits while it is in the frontier. The
//! tables grow exponentially with the frontier's width, and their number with the area.
//!
//! A table crosses the cells a *stretch* at a time: a few in a row, which touch only about half of the
//! frontier's bits. Frontiers that differ only in the other half are then handled together.
//!
//! | Module | Job |
//! |---|---|
//! | [`plan`] | Chooses the order, and lends the bits |
//! | [`transition`] | What each cell does to a frontier |
//! | [`table`] | Carries all the frontiers along, each with a tally |
//! | [`tally`] | What that is: a count, a weight, or nothing |
//! | [`traceback`] | Goes back from the end, to the pieces |
//! | [`enumerator`] | Finds and lists tilings with these |

// Counting and drawing each use a few items that nothing else does.
#![cfg_attr(not(all(feature = "count", feature = "rand")), allow(dead_code, unused_imports))]

mod enumerator;
mod extrapolation;
mod limits;
mod plan;
mod table;
mod tally;
mod threads;
mod traceback;
mod transition;

use alloc::vec::Vec;

pub(crate) use self::enumerator::Enumerator;
pub(crate) use self::extrapolation::Extrapolation;
pub(crate) use self::limits::{Limit, usable};
pub(crate) use self::plan::{Planner, looks_too_wide};
pub(crate) use self::table::{Table, WORDS_PER_STEP};
pub(crate) use self::tally::Tally;
pub(crate) use self::threads::Threads;
pub(crate) use self::traceback::Traceback;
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
