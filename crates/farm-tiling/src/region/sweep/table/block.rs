//! A dense block of a table, and the step from one cell to the next.
//!
//! A frontier is a row's *near* bits with a column's *far* bits. The next few cells touch only near
//! ones, so they treat all columns alike: the work of matching frontiers is done once a row, and the
//! rest is adding whole rows.
//!
//! ```text
//!             far 00..  01..  11..
//! near ..0000       5     2     1  ──┐ a piece on the cell sets ..0110
//!      ..0111       3     4     4  ──┤ the cell, bit 0, was covered
//!                                    ▼
//!      ..0110       8     6     5
//! ```

use alloc::vec::Vec;

use super::link::Link;
use crate::region::sweep::limits::SharedLimits;
use crate::region::sweep::{Limit, Sweep, Tally};

/// Adding this many words takes about as long as making and sorting a link, which is one step.
pub(crate) const WORDS_PER_STEP: usize = 16;
/// A block without its contents: three vectors in a list of blocks, with room for the list to grow.
const EMPTY_BYTES: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Block<T> {
    /// The next cell.
    pub(super) rank: usize,
    /// By row, in rising order.
    pub(super) near: Vec<u64>,
    /// By column.
    pub(super) far: Vec<u64>,
    /// Row after row.
    pub(super) tallies: Vec<T>,
    /// The length of each tally.
    pub(super) words: usize,
    /// How many tallies have been added or copied in this stretch.
    pub(super) additions: u64,
}

impl<T: Tally> Block<T> {
    pub(super) fn frontiers(&self) -> u64 {
        self.near.len() as u64 * self.far.len() as u64
    }

    pub(super) fn bytes_for(rows: usize, cols: usize, words: usize) -> usize {
        let tallies = rows.saturating_mul(cols * words * size_of::<T>());
        tallies.saturating_add((rows + cols) * size_of::<u64>() + EMPTY_BYTES)
    }

    pub(super) fn bytes(&self) -> usize {
        Self::bytes_for(self.near.len(), self.far.len(), self.words)
    }

    pub(super) fn row(&self, row: usize) -> &[T] {
        let len = self.far.len() * self.words;
        &self.tallies[row * len..][..len]
    }

    /// Moves on to `rank`, or until no frontier is left. If that would pass a limit, it stops
    /// between two cells, and can go on from there.
    pub(super) fn advance_to(
        &mut self,
        rank: usize,
        sweep: &Sweep,
        limits: &SharedLimits,
    ) -> Result<(), Limit> {
        while self.rank < rank && !self.near.is_empty() {
            if T::are_nearly_full(&self.tallies, self.words) {
                self.lengthen(limits)?;
            }
            let link_bytes = Link::most_bytes(&self.near, sweep, self.rank);
            limits.hold(link_bytes)?;
            let followed = self.follow(Link::all(&self.near, sweep, self.rank), limits);
            limits.release(link_bytes);
            followed?;
        }
        Ok(())
    }

    /// Becomes the block that `links` lead to.
    fn follow(&mut self, links: Vec<Link>, limits: &SharedLimits) -> Result<(), Limit> {
        let rows = links.len() - links.array_windows().filter(|[a, b]| a.near == b.near).count();
        let row_len = self.far.len() * self.words;
        let bytes = Self::bytes_for(rows, self.far.len(), self.words);
        limits.hold(bytes)?;
        let steps = links.len() + links.len().saturating_mul(row_len) / WORDS_PER_STEP;
        limits.spend(steps).inspect_err(|_| limits.release(bytes))?;
        self.additions += links.len() as u64 * self.far.len() as u64;

        let mut near = Vec::with_capacity(rows);
        let mut tallies = Vec::with_capacity(rows * row_len);
        for link in links {
            let row = self.row(link.from);
            if near.last() == Some(&link.near) {
                T::add(&mut tallies[(near.len() - 1) * row_len..], row);
            } else {
                near.push(link.near);
                tallies.extend_from_slice(row);
            }
        }
        let freed = self.bytes();
        self.rank += 1;
        self.near = near;
        self.tallies = tallies;
        limits.release(freed);
        Ok(())
    }

    /// Gives each tally one more word.
    fn lengthen(&mut self, limits: &SharedLimits) -> Result<(), Limit> {
        let freed = self.bytes();
        limits.hold(Self::bytes_for(self.near.len(), self.far.len(), self.words + 1))?;
        let mut longer = Vec::with_capacity(self.near.len() * self.far.len() * (self.words + 1));
        for tally in self.tallies.chunks_exact(self.words) {
            longer.extend_from_slice(tally);
            longer.push(T::default());
        }
        self.tallies = longer;
        self.words += 1;
        limits.release(freed);
        Ok(())
    }
}
