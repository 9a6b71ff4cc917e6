//! A grid of frontiers with their values, and the step from one cell to the next.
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
use crate::region::sweep::Sweep;
use crate::region::sweep::measure::Measure;
use crate::region::sweep::meter::{Limit, Meter};

/// Adding this many words takes about as long as making and sorting a link, which is one step.
pub(super) const WORDS_PER_STEP: usize = 16;
/// A sheet without its contents: three vectors in a list of sheets, with room for the list to grow.
const EMPTY_BYTES: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Sheet<Word> {
    /// The next cell.
    pub(super) rank: usize,
    /// By row, in rising order.
    pub(super) near: Vec<u64>,
    /// By column.
    pub(super) far: Vec<u64>,
    /// Row after row.
    pub(super) values: Vec<Word>,
    /// The length of each value.
    pub(super) words: usize,
}

impl<Word: Copy + Default> Sheet<Word> {
    pub(super) fn frontiers(&self) -> usize {
        self.near.len() * self.far.len()
    }

    pub(super) fn bytes_for(rows: usize, cols: usize, words: usize) -> usize {
        let values = rows.saturating_mul(cols * words * size_of::<Word>());
        values.saturating_add((rows + cols) * size_of::<u64>() + EMPTY_BYTES)
    }

    pub(super) fn bytes(&self) -> usize {
        Self::bytes_for(self.near.capacity(), self.far.len(), self.words)
    }

    pub(super) fn row(&self, row: usize) -> &[Word] {
        let len = self.far.len() * self.words;
        &self.values[row * len..][..len]
    }

    /// Moves past the next cell. If that would pass a limit, it can be tried again.
    pub(super) fn advance<M: Measure<Word = Word>>(
        &mut self,
        sweep: &Sweep,
        meter: &Meter,
    ) -> Result<(), Limit> {
        if M::are_nearly_full(&self.values, self.words) {
            self.lengthen(meter)?;
        }
        let rank = self.rank;
        let link_bytes = Link::most_bytes(&self.near, sweep, rank);
        meter.hold(link_bytes)?;
        let followed = self.follow::<M>(Link::all(&self.near, sweep, rank), meter);
        meter.release(link_bytes);
        followed
    }

    /// Becomes the sheet that `links` lead to.
    fn follow<M: Measure<Word = Word>>(
        &mut self,
        links: Vec<Link>,
        meter: &Meter,
    ) -> Result<(), Limit> {
        let rows = links.len() - links.windows(2).filter(|two| two[0].near == two[1].near).count();
        let row_len = self.far.len() * self.words;
        let bytes = Self::bytes_for(rows, self.far.len(), self.words);
        meter.hold(bytes)?;
        let steps = links.len() + links.len().saturating_mul(row_len) / WORDS_PER_STEP;
        meter.spend(steps).inspect_err(|_| meter.release(bytes))?;

        let mut near = Vec::with_capacity(rows);
        let mut values = Vec::with_capacity(rows * row_len);
        for link in links {
            let is_first = near.last() != Some(&link.near);
            // A small table has rows of one word, which need no loop.
            match (&self.values[link.from * row_len..][..row_len], values.len()) {
                (&[word], _) if is_first => values.push(word),
                (row, _) if is_first => values.extend_from_slice(row),
                (&[word], end) => M::join(&mut values[end - 1..][..1], &[word]),
                (row, end) => M::join(&mut values[end - row_len..], row),
            }
            if is_first {
                near.push(link.near);
            }
        }
        let freed = self.bytes();
        self.rank += 1;
        self.near = near;
        self.values = values;
        meter.release(freed);
        Ok(())
    }

    /// Gives each value one more word.
    fn lengthen(&mut self, meter: &Meter) -> Result<(), Limit> {
        let freed = self.bytes();
        meter.hold(Self::bytes_for(self.near.capacity(), self.far.len(), self.words + 1))?;
        let mut longer = Vec::with_capacity(self.frontiers() * (self.words + 1));
        for value in self.values.chunks_exact(self.words) {
            longer.extend_from_slice(value);
            longer.push(Word::default());
        }
        self.values = longer;
        self.words += 1;
        meter.release(freed);
        Ok(())
    }
}
