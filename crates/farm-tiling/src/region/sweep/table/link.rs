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

use crate::region::sweep::transition::Transition;
use crate::region::sweep::{Sweep, bit};

const LINK_BYTES: usize = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    /// The bits of the new row.
    pub(super) near: u64,
    /// The index of the old one.
    pub(super) from: usize,
}

impl Link {
    /// The links from `rows` at `rank`: by their new row, and then in the order of the transitions.
    pub(super) fn all(rows: &[u64], sweep: &Sweep, rank: usize) -> Vec<Self> {
        let rows = rows.iter().enumerate().map(|(from, &near)| Self { near, from });
        // Most rows have the cell covered already, and need not be tried with each piece.
        let mut uncovered = Vec::new();
        append(&mut uncovered, rows.clone(), Transition::uncovered(bit(sweep.slots[rank])));

        let mut links = Vec::with_capacity(rows.len() + uncovered.len() * sweep.moves(rank).len());
        for transition in Transition::all_at(sweep, rank) {
            match transition.way {
                None => append(&mut links, rows.clone(), transition),
                Some(_) => append(&mut links, uncovered.iter().copied(), transition),
            }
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

/// Appends what `transition` makes of those `rows` that it fits.
#[inline]
fn append(
    links: &mut Vec<Link>,
    rows: impl ExactSizeIterator<Item = Link>,
    transition: Transition,
) {
    let Transition { mask, before, after, .. } = transition;
    let mut end = links.len();
    links.resize(end + rows.len(), Link::default());
    // Writing every link and keeping some avoids a branch that cannot be predicted.
    for Link { near, from } in rows {
        links[end] = Link { near: near ^ before ^ after, from };
        end += usize::from(near & mask == before);
    }
    links.truncate(end);
}
