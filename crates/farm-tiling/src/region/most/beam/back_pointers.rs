//! The choices that led to a state, as a linked list of blocks. States share the earlier blocks, so
//! the choices that led nowhere are soon freed.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::iter::successors;

use crate::region::board::{Spot, Way};
use crate::region::sweep::Sweep;

/// Enough for a cell's 18 moves.
const BITS_PER_CELL: usize = 5;
pub(super) const CELLS_PER_BLOCK: usize = u64::BITS as usize / BITS_PER_CELL;

/// For each cell of a block, the number of the move that was made there, from 1, or else 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Choices(u64);

impl Choices {
    /// These, and the move of this `number` on the cell of this `rank`.
    pub(super) fn with(self, rank: usize, number: usize) -> Self {
        Self(self.0 | (number as u64) << (rank % CELLS_PER_BLOCK * BITS_PER_CELL))
    }

    fn at(self, rank: usize) -> usize {
        (self.0 >> (rank % CELLS_PER_BLOCK * BITS_PER_CELL)) as usize % (1 << BITS_PER_CELL)
    }
}

pub(super) struct Block {
    pub(super) choices: Choices,
    pub(super) earlier: Option<Rc<Block>>,
}

impl Block {
    /// The pieces that this block and all before it lay.
    pub(super) fn pieces(&self, sweep: &Sweep) -> Vec<(Spot, Way)> {
        let mut all = Vec::from_iter(successors(Some(self), |block| block.earlier.as_deref()));
        all.reverse();
        let piece = |rank: usize| {
            let nth = all[rank / CELLS_PER_BLOCK].choices.at(rank).checked_sub(1)?;
            Some((sweep.spots[rank], sweep.moves(rank)[nth].way))
        };
        (0..sweep.len()).filter_map(piece).collect()
    }
}

impl Drop for Block {
    /// Recursion would overflow the stack on a long part.
    fn drop(&mut self) {
        while let Some(mut earlier) = self.earlier.take().and_then(Rc::into_inner) {
            self.earlier = earlier.earlier.take();
        }
    }
}
