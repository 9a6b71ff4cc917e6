//! Counts the tilings along a [`Sweep`], keeping for each frontier the number of ways to reach it.
//!
//! A move adds the same bits to every frontier that has room for them, so it turns a sorted list
//! into a sorted list. The next table is a merge of a few sorted runs, and needs no hashing.
//!
//! ```text
//! frontiers           0000  0001  0100  1001      the next cell is bit 0
//! already covered           0000        1000
//! move 0110           0110
//! move 1010           1010        1110
//! ```

use alloc::vec;
use alloc::vec::Vec;

use num_bigint::BigUint;

use crate::region::sweep::{Sweep, bit};

/// At most 19 counts are added together, so 5 spare bits in the top word rule out an overflow.
const SPARE_BITS: u32 = 5;
/// Adding this many words takes about as long as making and sorting a link.
const WORDS_PER_STEP: u64 = 16;

#[derive(Debug, Default)]
struct Table {
    /// In rising order.
    frontiers: Vec<u64>,
    /// For each frontier, a number of `words` words, the lowest first.
    counts: Vec<u64>,
    words: usize,
}

/// A frontier of the next table, and an entry of this one that leads to it.
type Link = (u64, usize);

/// The limit that a tally would pass.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Past {
    Memory,
    Budget,
}

/// The number of tilings, with tables of up to `memory` bytes. A link costs a step of `budget`.
pub(crate) fn along(sweep: &Sweep, memory: usize, budget: &mut u64) -> Result<BigUint, Past> {
    let mut table = Table { frontiers: vec![0], counts: vec![1], words: 1 };
    let (mut next, mut links) = (Table::default(), Vec::new());
    let last_widest = (0..sweep.len()).max_by_key(|&rank| sweep.widths[rank]).unwrap_or(0);
    for rank in 0..sweep.len() {
        // Both limits look ahead, so a long region is refused now rather than when it gets there.
        let words = words_at(last_widest, rank, table.words);
        let table_bytes = table.frontiers.len().saturating_mul(8 + 8 * words);
        let for_links = memory.checked_sub(table_bytes.saturating_mul(2)).ok_or(Past::Memory)?;

        let own = bit(sweep.slots[rank]);
        links.clear();
        if own != 0 {
            table.link(&mut links, own, own, own);
        }
        for choice in sweep.moves(rank) {
            let [a, b] = choice.later.map(|rank| bit(sweep.slots[rank as usize]));
            table.link(&mut links, own | a | b, 0, a | b);
            // Sorting borrows half as much again.
            if links.len() * size_of::<Link>() / 2 * 3 > for_links {
                return Err(Past::Memory);
            }
        }
        *budget = budget.checked_sub(cost(links.len(), table.words)).ok_or(Past::Budget)?;
        if rank.is_power_of_two() && forecast(sweep, rank, links.len(), table.words) > *budget {
            return Err(Past::Budget);
        }
        // The standard stable sort finds the runs and merges them.
        links.sort_by_key(|&(frontier, _)| frontier);
        next.gather(&table, &links);
        (table, next) = (next, table);
    }
    let bytes: Vec<u8> = table.counts.iter().flat_map(|word| word.to_le_bytes()).collect();
    Ok(BigUint::from_bytes_le(&bytes))
}

/// The steps that it takes to follow `links` with counts of `words` words.
fn cost(links: usize, words: usize) -> u64 {
    (links as u64).saturating_mul(WORDS_PER_STEP + words as u64) / WORDS_PER_STEP
}

/// How long the counts will be at `later`, if they are `words` long at `rank`. They grow steadily.
fn words_at(later: usize, rank: usize, words: usize) -> usize {
    words.max((words - 1).saturating_mul(later) / (rank + 1))
}

/// A low guess at the steps after `rank`: only cells with a frontier as wide as its own count.
fn forecast(sweep: &Sweep, rank: usize, links: usize, words: usize) -> u64 {
    let as_wide =
        (rank + 1..sweep.len()).filter(|&later| sweep.widths[later] >= sweep.widths[rank]);
    as_wide.map(|later| cost(links, words_at(later, rank, words))).fold(0, u64::saturating_add)
}

impl Table {
    /// Links each frontier whose bits under `mask` are `wanted` to itself with `flip` flipped.
    fn link(&self, links: &mut Vec<Link>, mask: u64, wanted: u64, flip: u64) {
        let mut end = links.len();
        links.resize(end + self.frontiers.len(), (0, 0));
        // Writing every link and keeping some avoids a branch that cannot be predicted.
        for (entry, &frontier) in self.frontiers.iter().enumerate() {
            links[end] = (frontier ^ flip, entry);
            end += usize::from(frontier & mask == wanted);
        }
        links.truncate(end);
    }

    /// Becomes the table that the sorted `links` lead to from `old`.
    fn gather(&mut self, old: &Self, links: &[Link]) {
        let top_bits =
            old.counts.chunks(old.words).fold(0, |bits, count| bits | count[old.words - 1]);
        self.words = old.words + usize::from(top_bits.leading_zeros() < SPARE_BITS);
        self.frontiers.clear();
        self.counts.clear();
        for sources in links.chunk_by(|a, b| a.0 == b.0) {
            self.frontiers.push(sources[0].0);
            let start = self.counts.len();
            match old.count(sources[0].1) {
                &[word] => self.counts.push(word),
                words => self.counts.extend_from_slice(words),
            }
            self.counts.extend((self.words > old.words).then_some(0));
            for &(_, entry) in &sources[1..] {
                add(&mut self.counts[start..], old.count(entry));
            }
        }
    }

    fn count(&self, entry: usize) -> &[u64] {
        &self.counts[entry * self.words..][..self.words]
    }
}

/// `sum` has as many words as `term` if the result fits in them, or else one more.
fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = false;
    for (sum, &term) in sum.iter_mut().zip(term) {
        let total = u128::from(*sum) + u128::from(term) + u128::from(carry);
        *sum = total as u64;
        carry = total >> u64::BITS != 0;
    }
    if carry {
        sum[term.len()] += 1;
    }
}
