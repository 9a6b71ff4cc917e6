//! Backtracking with conflict-directed backjumping, to prove that the cells round a gap cannot all
//! be covered.
//!
//! The window's inner cells must be covered, and pieces may stick out onto its rim. Any cover of
//! the region would do that, so if the search fails, so does every cover.
//!
//! ```text
//! # # # o o      x  inner cells     The two cells on the left both need
//! x # x x o      o  the rim         the one between them.
//! x x x x o
//! x # x x o
//! ```
//!
//! A failure names the cells to blame. That keeps cores small, so that many fit side by side, and
//! lets the search jump back over pieces that had no part in it.

use alloc::vec::Vec;
use core::ops::Range;

use crate::region::board::{Board, Spot};
use crate::region::budget::Budget;

/// A set of a window's cells, which are numbered outwards from its centre.
pub(super) type Cells = u128;

/// Cells of which up to `spare` may be left uncovered.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    pub(super) cells: Cells,
    pub(super) spare: u32,
}

#[derive(Debug)]
pub(super) struct Window {
    /// The inner cells, then the rim.
    pub(super) spots: Vec<Spot>,
    /// For each inner cell, where its pieces are in `pieces`.
    inner: Vec<Range<usize>>,
    pieces: Vec<Cells>,
}

/// While `blockers` are taken, `blamed` cannot all be covered.
#[derive(Clone, Copy, Debug)]
struct Conflict {
    blamed: Cells,
    blockers: Cells,
}

impl Window {
    /// As many cells round `centre` as a set can hold. `numbers` is zeroed, and is left so.
    pub(super) fn around(board: &Board, centre: Spot, numbers: &mut [u8]) -> Self {
        /// One more inner cell reaches at most so many others.
        const REACH: usize = 12;
        let mut window = Self { spots: [centre].into(), inner: Vec::new(), pieces: Vec::new() };
        numbers[centre] = 1;
        while let Some(&spot) = window.spots.get(window.inner.len())
            && window.spots.len() + REACH <= Cells::BITS as usize
        {
            let start = window.pieces.len();
            for way in board.ways(spot) {
                let mut piece = 0;
                for other in board.piece(spot, way) {
                    if numbers[other] == 0 {
                        window.spots.push(other);
                        numbers[other] = window.spots.len() as u8;
                    }
                    piece |= 1 << (numbers[other] - 1);
                }
                window.pieces.push(piece);
            }
            window.inner.push(start..window.pieces.len());
        }
        window.spots.iter().for_each(|&spot| numbers[spot] = 0);
        window
    }

    /// Inner cells that cannot all be covered, but for the `allowances`. `None` if there are none,
    /// or if the `budget` runs out.
    pub(super) fn refute(&self, allowances: &[Allowance], budget: &mut Budget) -> Option<Cells> {
        // Making the window took about a step for every two pieces.
        budget.charge(self.pieces.len() as u64 / 2);
        let mut search = Search { window: self, allowances, budget };
        search.refute(0, 0).map(|conflict| conflict.blamed)
    }
}

struct Search<'a> {
    window: &'a Window,
    allowances: &'a [Allowance],
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// `taken` holds the cells that are dealt with, of which `skipped` were left uncovered.
    fn refute(&mut self, taken: Cells, skipped: Cells) -> Option<Conflict> {
        let Window { inner, pieces, .. } = self.window;
        self.budget.spend(inner.len() as u64 / 2 + 1).ok()?;
        let pieces_on = |cell: usize| pieces[inner[cell].clone()].iter().copied();
        let lenient = self.allowances.iter().filter(|a| (a.cells & skipped).count_ones() < a.spare);
        let skippable = lenient.fold(0, |cells, allowance| cells | allowance.cells);
        let choices = |&cell: &usize| {
            pieces_on(cell).filter(|piece| piece & taken == 0).count()
                + (skippable >> cell & 1) as usize
        };
        let cell = (0..inner.len()).filter(|cell| taken >> cell & 1 == 0).min_by_key(choices)?;

        let own: Cells = 1 << cell;
        let mut conflict = Conflict { blamed: own, blockers: 0 };
        let skip = (skippable & own != 0).then_some(own);
        if let Some(used_up) = self.allowances.iter().find(|a| a.cells & own & !skippable != 0) {
            conflict.blockers = used_up.cells & skipped;
        }
        for choice in pieces_on(cell).chain(skip) {
            if choice & taken != 0 {
                if choice & conflict.blockers == 0 {
                    conflict.blockers |= 1 << (choice & taken).trailing_zeros();
                }
                continue;
            }
            let skipped = if choice == own { skipped | own } else { skipped };
            let deeper = self.refute(taken | choice, skipped)?;
            if deeper.blockers & choice == 0 {
                return Some(deeper);
            }
            conflict.blamed |= deeper.blamed;
            conflict.blockers |= deeper.blockers & !choice;
        }
        Some(conflict)
    }
}
