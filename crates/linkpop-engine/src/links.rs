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
use crate::spot::Spot;
use crate::{Link, Size, Symbol};

/// Ends a chain.
const END: u16 = u16::MAX;
const MAX_BLOCKS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

pub(crate) struct Links<'a> {
    grid: &'a Grid,
    /// The blocks that may have a link, in reading order.
    spots: [Spot; MAX_BLOCKS],
    /// For each of `spots`, the index of the next with its symbol.
    next: [u16; MAX_BLOCKS],
    len: usize,
    /// How many of `spots` have been `from`.
    started: usize,
    from: Reach,
    /// The next index to try against `from`.
    to: u16,
}

impl<'a> Links<'a> {
    #[inline]
    pub(crate) fn new(grid: &'a Grid) -> Self {
        let mut links = Self {
            grid,
            spots: [Spot::default(); MAX_BLOCKS],
            next: [0; MAX_BLOCKS],
            len: 0,
            started: 0,
            from: Reach::default(),
            to: END,
        };
        dispatch!(Level::new(), simd => links.chain_blocks(simd));
        links
    }

    #[inline(always)]
    fn chain_blocks<S: Simd>(&mut self, simd: S) {
        for row in self.grid.live_range() {
            for col in ones(self.grid.linkable(simd, row)) {
                self.spots[self.len] = Spot::new(row, col);
                self.len += 1;
            }
        }
        let mut following = [END; Symbol::COUNT + 1];
        for index in (0..self.len).rev() {
            let symbol = self.grid.symbols[self.spots[index]];
            self.next[index] = std::mem::replace(&mut following[usize::from(symbol)], index as u16);
        }
    }
}

impl Iterator for Links<'_> {
    type Item = Link;

    #[inline]
    fn next(&mut self) -> Option<Link> {
        loop {
            while self.to != END {
                let to = self.grid.reach(self.spots[usize::from(self.to)]);
                self.to = self.next[usize::from(self.to)];
                if let Some(link) = self.grid.route(self.from, to) {
                    return Some(link);
                }
            }
            self.from = self.grid.reach(*self.spots[..self.len].get(self.started)?);
            self.to = self.next[self.started];
            self.started += 1;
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
