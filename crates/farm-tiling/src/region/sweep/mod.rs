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

#[cfg(any(feature = "count", feature = "rand"))]
mod brief;
mod fewest;
mod limits;
mod measure;
mod order;
mod plan;
pub(super) mod planner;
pub(super) mod search;
mod table;
mod trail;
mod transition;

use alloc::vec::Vec;

#[cfg(any(feature = "count", feature = "rand"))]
pub(crate) use self::brief::search_briefly;
pub(crate) use self::fewest::fewest_uncovered;
#[cfg(feature = "count")]
pub(crate) use self::limits::Limit;
pub(crate) use self::limits::Limits;
#[cfg(feature = "count")]
pub(crate) use self::limits::Threads;
#[cfg(any(feature = "count", feature = "rand"))]
pub(crate) use self::measure::Measure;
pub(crate) use self::plan::Planner;
#[cfg(feature = "count")]
pub(crate) use self::table::Pass;
#[cfg(feature = "rand")]
pub(crate) use self::trail::Trail;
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
    /// By rank: the cells to cover, then any others that their pieces may reach into.
    pub(crate) spots: Vec<Spot>,
    /// By rank: the cell's bit while it is in the frontier.
    pub(crate) slots: Vec<u8>,
    /// By rank: the size of the frontier, up to 64.
    pub(crate) widths: Vec<u8>,
    pub(crate) moves: Vec<Move>,
    /// By rank: where the cell's moves start.
    pub(crate) starts: Vec<u32>,
}

/// Joined cells that are left once a sweep's cells to cover are taken out of their part.
#[derive(Debug)]
pub(crate) struct Room {
    pub(crate) area: usize,
    /// Those that the sweep's pieces may reach into.
    pub(crate) ranks: Vec<usize>,
}

impl Sweep {
    /// How many cells there are to cover.
    pub(crate) fn len(&self) -> usize {
        self.widths.len()
    }

    pub(crate) fn moves(&self, rank: usize) -> &[Move] {
        &self.moves[self.starts[rank] as usize..self.starts[rank + 1] as usize]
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

    /// A guess at how many frontiers occur in all.
    pub(crate) fn cost(&self) -> u128 {
        self.widths.iter().map(|&width| 1 << width).sum()
    }
}

/// The word with only `slot` set, or 0 for [`NO_SLOT`].
pub(crate) fn bit(slot: u8) -> u64 {
    1_u64.unbounded_shl(slot.into())
}
