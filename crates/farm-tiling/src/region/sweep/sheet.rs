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
use core::mem;

use super::Sweep;
use super::limits::{Limit, Meter};
use super::measure::Measure;
use super::transition::Action;

/// Adding this many words takes about as long as making and sorting a link, which is one step.
pub(super) const WORDS_PER_STEP: usize = 16;
/// A sheet without its contents: three vectors in a list of sheets, with room for the list to grow.
const EMPTY_BYTES: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Sheet<Word> {
    /// By row, in rising order.
    pub(super) near: Vec<u64>,
    /// By column.
    pub(super) far: Vec<u64>,
    /// Row after row.
    pub(super) values: Vec<Word>,
    /// The length of each value.
    pub(super) words: usize,
}

/// A row of the next sheet, and a row of this one that leads to it.
#[derive(Clone, Copy, Default)]
struct Link {
    near: u64,
    from: u32,
    skips: bool,
}

impl<Word: Copy + Default> Sheet<Word> {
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

    /// Moves past the cell of this `rank`.
    pub(super) fn advance<M: Measure<Word = Word>>(
        &mut self,
        sweep: &Sweep,
        rank: usize,
        measure: &M,
        meter: &Meter,
    ) -> Result<(), Limit> {
        if self
            .values
            .chunks_exact(self.words)
            .any(|value| M::is_nearly_full(value[self.words - 1]))
        {
            self.lengthen(meter)?;
        }
        let most_links = self.near.len() * (sweep.moves(rank).len() + 2);
        // Sorting borrows as much again.
        let link_bytes = most_links.saturating_mul(2 * size_of::<Link>());
        meter.hold(link_bytes)?;
        let links = self.links(sweep, rank, M::SKIPS, most_links);
        let row_len = self.far.len() * self.words;
        meter.spend(links.len() + links.len().saturating_mul(row_len) / WORDS_PER_STEP)?;

        let rows = links.chunk_by(|a, b| a.near == b.near).count();
        meter.hold(Self::bytes_for(rows, self.far.len(), self.words))?;
        let freed = self.bytes() + link_bytes;
        let is_hopeless = |value| measure.is_hopeless(rank, value);
        // With a constant length, the compiler drops the loops over a row.
        match row_len {
            1 => self.follow::<M>(&links, rows, 1, is_hopeless),
            _ => self.follow::<M>(&links, rows, row_len, is_hopeless),
        }
        drop(links);
        meter.release(freed);
        Ok(())
    }

    /// The links at `rank`, by the row that they lead to, and then in the order of the transitions.
    fn links(&self, sweep: &Sweep, rank: usize, skips: bool, most: usize) -> Vec<Link> {
        let mut links = Vec::with_capacity(most);
        for transition in sweep.transitions(rank, skips) {
            let skips = transition.action == Action::Skip;
            let mut end = links.len();
            links.resize(end + self.near.len(), Link::default());
            // Writing every link and keeping some avoids a branch that cannot be predicted.
            for (from, &near) in (0..).zip(&self.near) {
                links[end] =
                    Link { near: near ^ transition.before ^ transition.after, from, skips };
                end += usize::from(near & transition.mask == transition.before);
            }
            links.truncate(end);
        }
        // Each transition gave a sorted run. The standard stable sort finds the runs and merges them.
        links.sort_by_key(|link| link.near);
        links
    }

    /// Becomes the sheet of `rows` rows that `links` lead to, less the hopeless rows.
    #[inline(always)]
    fn follow<M: Measure<Word = Word>>(
        &mut self,
        links: &[Link],
        rows: usize,
        row_len: usize,
        is_hopeless: impl Fn(Word) -> bool,
    ) {
        let old = mem::replace(&mut self.values, Vec::with_capacity(rows * row_len));
        let source = |link: &Link| &old[link.from as usize * row_len..][..row_len];
        self.near = Vec::with_capacity(rows);
        for sources in links.chunk_by(|a, b| a.near == b.near) {
            let start = self.values.len();
            self.values.extend_from_slice(source(&sources[0]));
            let row = &mut self.values[start..];
            if sources[0].skips {
                row.iter_mut().for_each(|value| *value = M::skipping(*value));
            }
            sources[1..].iter().for_each(|link| M::join(row, source(link)));
            if row.iter().all(|&value| is_hopeless(value)) {
                self.values.truncate(start);
            } else {
                self.near.push(sources[0].near);
            }
        }
    }

    /// Gives each value one more word.
    fn lengthen(&mut self, meter: &Meter) -> Result<(), Limit> {
        let freed = self.bytes();
        meter.hold(Self::bytes_for(self.near.capacity(), self.far.len(), self.words + 1))?;
        let mut longer = Vec::with_capacity(self.near.len() * self.far.len() * (self.words + 1));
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
