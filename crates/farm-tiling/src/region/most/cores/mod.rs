//! A lower bound from disjoint cores, as in core-guided MaxSAT.
//!
//! A *core* is a set of cells in which every cover leaves gaps. No two share a cell, so their gaps
//! add up. Ours are found locally, by a search of the [`Window`] round a gap of the present cover.
//! That search lets each known core keep its gaps. If it fails even so, the cells to blame and the
//! cores among them are merged into one core, with one gap more.
//!
//! This is for bent pieces. With only straight ones, the [LP bound](super::lp_bound) proves more.

mod window;

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use self::window::{Allowance, Window};
use crate::region::board::{Board, Laid, Spot};
use crate::region::budget::Budget;

#[derive(Clone, Debug, Default)]
struct Core {
    spots: Vec<Spot>,
    gaps: u32,
}

/// The owner of every spot that is in no core. It stands for an empty one.
const NO_CORE: u32 = 0;

#[derive(Debug)]
pub(super) struct Cores<'a> {
    board: &'a Board,
    all: Vec<Core>,
    /// For each spot, the place of its core in `all`.
    owners: Vec<u32>,
    /// Room to number the cells of a window.
    numbers: Vec<u8>,
}

impl<'a> Cores<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, all: vec![Core::default()], owners: board.array(), numbers: board.array() }
    }

    /// Whether `gap` is in a core that has no more gaps than it must.
    pub(super) fn accounts_for(&self, gap: Spot, laid: &Laid) -> bool {
        let Core { spots, gaps } = &self.all[self.owners[gap] as usize];
        *gaps > 0 && spots.iter().filter(|&&spot| laid[spot].is_none()).count() == *gaps as usize
    }

    /// Looks round `gap`, and says whether that proved one more gap to be needed.
    pub(super) fn search(&mut self, gap: Spot, budget: &mut Budget) -> bool {
        let window = Window::around(self.board, gap, &mut self.numbers);
        let owners = Vec::from_iter(window.spots.iter().map(|&spot| self.owners[spot]));
        let mut known = Vec::from_iter(owners.iter().copied().filter(|&owner| owner != NO_CORE));
        known.sort_unstable();
        known.dedup();
        let allowance = |&owner: &u32| Allowance {
            cells: owners
                .iter()
                .rev()
                .fold(0, |cells, &other| cells << 1 | u128::from(other == owner)),
            spare: self.all[owner as usize].gaps,
        };
        let allowances = Vec::from_iter(known.iter().map(allowance));
        let Some(blamed) = window.refute(&allowances, budget) else { return false };

        let mut merged = Core { spots: Vec::new(), gaps: 1 };
        for (cell, (&spot, &owner)) in window.spots.iter().zip(&owners).enumerate() {
            if blamed >> cell & 1 == 0 {
                continue;
            }
            if owner == NO_CORE {
                merged.spots.push(spot);
            } else {
                let Core { spots, gaps } = mem::take(&mut self.all[owner as usize]);
                merged.spots.extend(spots);
                merged.gaps += gaps;
            }
        }
        merged.spots.iter().for_each(|&spot| self.owners[spot] = self.all.len() as u32);
        self.all.push(merged);
        true
    }
}
