//! Every legal pair.
//!
//! A block that is walled in on all four sides can only pair with a neighbour, so most of a crowded
//! board is dropped a row at a time. The blocks that are left are chained by symbol, and each is
//! tried against the rest of its chain.

use std::iter::FusedIterator;

use fearless_simd::{Level, dispatch, prelude::*};

use crate::bits::ones;
use crate::grid::Grid;
use crate::route::Reach;
use crate::spot::{SIDE, Spot};
use crate::{Link, Symbol};

/// Ends a chain.
const END: u16 = u16::MAX;

/// A block that may have a link.
#[derive(Clone, Copy)]
struct Candidate {
    reach: Reach,
    /// The index of the next candidate with its symbol.
    next: u16,
}

pub(crate) struct Links<'a> {
    grid: &'a Grid,
    /// In reverse reading order. Each is taken off the end, and tried against its chain.
    candidates: Vec<Candidate>,
    current: Candidate,
}

impl<'a> Links<'a> {
    #[inline]
    pub(crate) fn new(grid: &'a Grid) -> Self {
        let current = Candidate { reach: Reach::default(), next: END };
        let mut links = Self { grid, candidates: Vec::with_capacity(grid.blocks()), current };
        dispatch!(Level::new(), simd => links.chain_candidates(simd));
        links
    }

    #[inline(always)]
    fn chain_candidates<S: Simd>(&mut self, simd: S) {
        let mut latest = [END; Symbol::COUNT + 1];
        for row in self.grid.live_range().rev() {
            for from_right in ones(self.grid.linkable(simd, row).reverse_bits()) {
                let spot = Spot::new(row, SIDE - 1 - from_right);
                let chain = &mut latest[usize::from(self.grid.symbols[spot])];
                let next = std::mem::replace(chain, self.candidates.len() as u16);
                self.candidates.push(Candidate { reach: self.grid.reach(spot), next });
            }
        }
    }
}

impl Iterator for Links<'_> {
    type Item = Link;

    #[inline]
    fn next(&mut self) -> Option<Link> {
        loop {
            while let Some(other) = self.candidates.get(usize::from(self.current.next)) {
                self.current.next = other.next;
                if let Some(link) = self.grid.route(self.current.reach, other.reach) {
                    return Some(link);
                }
            }
            self.current = self.candidates.pop()?;
        }
    }
}

impl FusedIterator for Links<'_> {}

impl Grid {
    /// The blocks of a row that touch an empty cell, the margin or their own symbol.
    #[inline(always)]
    fn linkable<S: Simd>(&self, simd: S, row: usize) -> u32 {
        let blocks = self.rows[row];
        if blocks == 0 {
            return 0;
        }
        let walled_in = blocks << 1 & blocks >> 1 & self.rows[row - 1] & self.rows[row + 1];
        let symbols = self.symbols.load(simd, row);
        let matched = symbols.simd_eq(self.left.load(simd, row))
            | symbols.simd_eq(self.right.load(simd, row))
            | symbols.simd_eq(self.symbols.load(simd, row - 1))
            | symbols.simd_eq(self.symbols.load(simd, row + 1));
        blocks & (!walled_in | matched.to_bitmask() as u32)
    }
}
