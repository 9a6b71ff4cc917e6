//! Which rows of a block lead to which rows of the next.
//!
//! A transition turns a sorted list of frontiers into a sorted list. So the next rows are a merge of
//! a few sorted runs, and need no hashing.
//!
//! ```text
//! rows                0000  0001  0100  1001      the next cell is bit 0
//! already covered           0000        1000
//! move 0110           0110
//! move 1010           1010        1110
//! ```

use alloc::vec::Vec;

use crate::region::sweep::Sweep;
use crate::region::sweep::transition::Transition;

const LINK_BYTES: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The bits of the new row.
    pub(super) near: u64,
    /// The index of the old one.
    pub(super) from: usize,
}

impl Link {
    /// The links from `rows` at `rank`: by their new row, and then in the order of the transitions.
    pub(super) fn all(rows: &[u64], sweep: &Sweep, rank: usize) -> Vec<Self> {
        let mut links = Vec::with_capacity(rows.len() * sweep.moves(rank).len().max(1));
        for transition in Transition::all_at(sweep, rank) {
            let link = |(from, &row)| Some(Self { near: transition.apply(row)?, from });
            links.extend(rows.iter().enumerate().filter_map(link));
        }
        // The standard stable sort finds the runs and merges them.
        links.sort_by_key(|link| link.near);
        links
    }

    /// The most memory that [`Self::all`] takes. Sorting borrows as much as it sorts.
    pub(super) fn most_bytes(rows: &[u64], sweep: &Sweep, rank: usize) -> usize {
        rows.len().saturating_mul(2 * (sweep.moves(rank).len() + 2) * LINK_BYTES)
    }
}
