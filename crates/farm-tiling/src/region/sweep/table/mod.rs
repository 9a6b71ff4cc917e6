//! The state vector of the sweep: every frontier that can occur at some rank, with its tally.
//!
//! A table is stored as dense [blocks](block). A small one is a single block of one column. A large
//! one is [transposed](transpose) before each stretch, and its blocks then cross the stretch each on
//! its own: in the cache, and on any thread.

mod block;
mod link;
mod transpose;

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use self::block::Block;
pub(crate) use self::block::WORDS_PER_STEP;
use self::transpose::transpose;
use super::limits::SharedLimits;
use super::transition::Stretch;
use super::{Limit, Sweep, Tally, Threads};
use crate::region::budget::Budget;

/// With fewer frontiers than this, transposing costs more than it saves.
const LARGE: u64 = 1000;
const ALL_BITS: u64 = u64::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Table<T> {
    /// The cells that come next.
    stretch: Stretch,
    /// The bits that the rows have. They include those that the stretch touches.
    near: u64,
    blocks: Vec<Block<T>>,
    /// The steps that it took to get here.
    pub(crate) steps: u64,
    /// How many tallies were added or copied on the way. That is the same for any kind of tally.
    pub(crate) additions: u64,
}

impl<T: Tally> Table<T> {
    /// The table before the first cell, which has only the empty frontier.
    pub(crate) fn new(sweep: &Sweep) -> Self {
        let tallies = T::ONE.to_vec();
        let words = tallies.len();
        let block = Block { rank: 0, near: vec![0], far: vec![0], tallies, words, additions: 0 };
        let stretch = Stretch::starting_at(sweep, 0);
        Self { stretch, near: ALL_BITS, blocks: vec![block], steps: 0, additions: 0 }
    }

    /// The first cell of the next stretch.
    pub(crate) fn rank(&self) -> usize {
        self.stretch.ranks.start
    }

    /// Whether it has passed the last cell, or has no frontier left.
    pub(crate) fn is_finished(&self) -> bool {
        self.stretch.ranks.is_empty() || self.is_empty()
    }

    fn is_empty(&self) -> bool {
        self.blocks.iter().all(|block| block.near.is_empty())
    }

    /// Once it is finished: the tally of all the tilings, or else the rank of the cell that no
    /// frontier got past.
    pub(crate) fn outcome(&self) -> Result<&[T], usize> {
        if self.is_empty() {
            Err(self.blocks.iter().fold(0, |last, block| last.max(block.rank - 1)))
        } else {
            Ok(&self.blocks[0].tallies)
        }
    }

    pub(super) fn frontiers(&self) -> u64 {
        self.blocks.iter().map(Block::frontiers).sum()
    }

    /// The length of each tally, between two stretches. It never falls.
    pub(crate) fn words(&self) -> usize {
        self.blocks[0].words
    }

    pub(super) fn bytes(&self) -> usize {
        self.blocks.iter().map(Block::bytes).sum()
    }

    /// Moves past the next stretch within `bytes`, and gives the most that it held at once. If that
    /// would pass a limit, it can go on later from where it stopped.
    pub(crate) fn cross(
        &mut self,
        sweep: &Sweep,
        threads: Threads,
        budget: &mut Budget,
        bytes: usize,
    ) -> Result<usize, Limit> {
        let before = budget.left();
        let peak = SharedLimits::lend(budget, bytes, |limits| {
            limits.hold(self.bytes())?;
            let end = self.stretch.ranks.end;
            threads.finish_each(&mut self.blocks, |block| block.advance_to(end, sweep, limits))?;
            if self.is_empty() {
                Ok(())
            } else {
                self.turn_to(Stretch::starting_at(sweep, end), threads, limits)
            }
        });
        self.steps += before - budget.left();
        peak
    }

    /// Arranges the blocks, which have all crossed one stretch, for the next.
    fn turn_to(
        &mut self,
        next: Stretch,
        threads: Threads,
        limits: &SharedLimits,
    ) -> Result<(), Limit> {
        self.additions +=
            self.blocks.iter_mut().map(|it| mem::take(&mut it.additions)).sum::<u64>();
        self.blocks.retain(|block| !block.near.is_empty());
        let near = if self.frontiers() < LARGE { ALL_BITS } else { next.touched | !self.near };
        if near != ALL_BITS || self.near != ALL_BITS {
            self.blocks = transpose(&self.blocks, near, threads, limits)?;
        }
        self.stretch = next;
        self.near = near;
        Ok(())
    }

    /// Looks up the tallies of the frontiers that have the same far bits as `within`, which must occur
    /// in the next stretch. Tallies must have at most one word.
    pub(super) fn column(&self, within: u64) -> impl Fn(u64) -> Option<T> {
        let far = within & !self.near;
        let place = self.blocks.iter().find_map(|block| {
            let nth = block.far.iter().position(|&bits| bits == far)?;
            Some((block, nth))
        });
        let (block, nth) = place.expect("the frontier was reached from here");
        move |frontier| {
            let row = block.near.binary_search(&(frontier & self.near)).ok()?;
            Some(block.row(row).get(nth).copied().unwrap_or_default())
        }
    }
}
