//! Lends each cell a bit of the frontier, from the first piece that reaches it until its own turn.

use alloc::vec;
use alloc::vec::Vec;

use crate::region::sweep::{Move, NO_SLOT, bit};

pub(super) struct Slots {
    /// By rank: the cell's slot, once a piece has reached it.
    lent: Vec<Option<u8>>,
    /// A bit for each slot that is out on loan.
    taken: u64,
}

impl Slots {
    pub(super) fn new(cells: usize) -> Self {
        Self { lent: vec![None; cells], taken: 0 }
    }

    /// Moves past the cell of `rank`, which has these `moves`. Gives the width of the frontier there.
    pub(super) fn pass(&mut self, rank: usize, moves: impl Iterator<Item = Move>) -> u8 {
        for choice in moves {
            choice.later.into_iter().for_each(|later| self.lend(later as usize));
        }
        let width = self.taken.count_ones() as u8;
        self.taken &= !self.lent[rank].map_or(0, bit);
        width
    }

    fn lend(&mut self, rank: usize) {
        if self.lent[rank].is_none() {
            // With all 64 bits taken, this is `NO_SLOT`.
            let lowest_free = self.taken.trailing_ones() as u8;
            self.lent[rank] = Some(lowest_free);
            self.taken |= bit(lowest_free);
        }
    }

    /// The slot of each rank.
    pub(super) fn finish(self) -> Vec<u8> {
        self.lent.into_iter().map(|slot| slot.unwrap_or(NO_SLOT)).collect()
    }
}
