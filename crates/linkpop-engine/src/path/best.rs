//! The judge's choice of pair: fewest segments, then first block, then first other block.
//!
//! A sweep over the rows carries, for all 32 columns at once, the nearest symbol above or below. With
//! the grid's views to the left and right, a cell then knows what it sees in each direction:
//!
//! ```text
//!   A . . A        B . ┐        C            A block that sees its own symbol has a straight link.
//!                      .        └ . C        An empty cell that sees one symbol in two directions
//!                      B                     is the corner of a bent one.
//! ```
//!
//! A sweep costs a few instructions a row and hardly branches, which is less than it takes to keep
//! candidates up to date while blocks move.

use core::hint::select_unpredictable;

use fearless_simd::{dispatch, prelude::*, u8x32};

use crate::Link;
use crate::grid::bits::{after, before, highest, lowest, ones};
use crate::grid::simd_level;
use crate::grid::spot::Spot;
use crate::grid::{EMPTY, Grid};
use crate::path::pairs::Pairs;

/// What a cell sees above or below when no block is there. It equals no symbol, wall or side edge.
const SKY: u8 = 0xFF;
/// In place of a row number: later than every row.
const NO_ROW: u8 = u8::MAX;

impl Grid {
    #[inline]
    pub(crate) fn best_link(&self) -> Option<Link> {
        let short = dispatch!(simd_level(), simd => self.first_short_link(simd));
        // With no shorter link on the board, the first of all links is the choice.
        short.or_else(|| self.first_link())
    }

    #[inline(never)]
    fn first_link(&self) -> Option<Link> {
        Pairs::new(self).next()
    }

    #[inline(always)]
    fn first_short_link<S: Simd>(&self, simd: S) -> Option<Link> {
        if let Some(link) = self.first_straight(simd) {
            return Some(link);
        }
        match (self.first_across_then_down(simd), self.first_down_then_across(simd)) {
            (Some(a), Some(b)) => Some(a.min(b)),
            (a, b) => a.or(b),
        }
    }

    #[inline(always)]
    fn first_straight<S: Simd>(&self, simd: S) -> Option<Link> {
        let mut below = u8x32::splat(simd, SKY);
        let mut first = (0, 0);
        for (row, [symbols, _, right]) in self.sweep(simd).rev() {
            let starts = (symbols.simd_eq(right) | symbols.simd_eq(below)).to_bitmask() as u32;
            first = select_unpredictable(starts != 0, (row, starts), first);
            below = symbols.simd_eq(EMPTY).select(below, symbols);
        }
        let (row, starts) = first;
        let from = (starts != 0).then(|| Spot::new(row, lowest(starts)))?;
        let across = self.right[from] == self.symbols[from];
        Some(Link::straight(
            from,
            select_unpredictable(across, self.next_right(from), self.next_below(from)),
        ))
    }

    /// The first link whose corner is in its first block's row.
    #[inline(always)]
    fn first_across_then_down<S: Simd>(&self, simd: S) -> Option<Link> {
        let mut below = u8x32::splat(simd, SKY);
        let mut first = (0, 0);
        for (row, [symbols, left, right]) in self.sweep(simd).rev() {
            let empty = symbols.simd_eq(EMPTY);
            let turns = below.simd_eq(left) | below.simd_eq(right);
            let corners = (empty & turns).to_bitmask() as u32;
            first = select_unpredictable(corners != 0, (row, corners), first);
            below = empty.select(below, symbols);
        }
        let (row, corners) = first;
        let link_at = |col| {
            let corner = Spot::new(row, col);
            let to = self.next_below(corner);
            Link::bent(self.beside(corner, self.symbols[to]), corner, to)
        };
        ones(corners).map(link_at).min()
    }

    /// The first link whose corner is in its first block's column.
    #[inline(always)]
    fn first_down_then_across<S: Simd>(&self, simd: S) -> Option<Link> {
        let nowhere = u8x32::splat(simd, NO_ROW);
        let mut above = u8x32::splat(simd, SKY);
        let mut above_row = nowhere;
        // In each column, the first corner is the one that matters.
        let mut from_row = nowhere;
        let mut corner_row = nowhere;
        let mut this_row = u8x32::splat(simd, self.live_range().start as u8);
        for (_, [symbols, left, right]) in self.sweep(simd) {
            let empty = symbols.simd_eq(EMPTY);
            let turns = above.simd_eq(left) | above.simd_eq(right);
            let corners = empty & turns;
            from_row = from_row.min(corners.select(above_row, nowhere));
            corner_row = corner_row.min(corners.select(this_row, nowhere));
            above = empty.select(above, symbols);
            above_row = empty.select(above_row, this_row);
            this_row += u8x32::splat(simd, 1);
        }
        let row = from_row.reduce_min();
        let col = lowest(from_row.simd_eq(row).to_bitmask() as u32);
        (row != NO_ROW).then(|| {
            let from = Spot::new(row.into(), col);
            let corner = Spot::new(corner_row[col].into(), col);
            Link::bent(from, corner, self.beside(corner, self.symbols[from]))
        })
    }

    /// The live rows: each one's number, its symbols and its views to the left and right.
    #[inline(always)]
    fn sweep<S: Simd>(&self, simd: S) -> impl DoubleEndedIterator<Item = (usize, [u8x32<S>; 3])> {
        self.live_range().map(
            #[inline(always)]
            move |row| {
                (
                    row,
                    [
                        self.symbols.load(simd, row),
                        self.left.load(simd, row),
                        self.right.load(simd, row),
                    ],
                )
            },
        )
    }

    /// The block with `symbol` that a corner sees to its left or right. It is never on both sides,
    /// for then there would be a straight link.
    #[inline(always)]
    fn beside(&self, corner: Spot, symbol: u8) -> Spot {
        let left = Spot::new(corner.row(), highest(self.rows[corner.row()] & before(corner.col())));
        select_unpredictable(self.left[corner] == symbol, left, self.next_right(corner))
    }

    #[inline(always)]
    fn next_right(&self, spot: Spot) -> Spot {
        Spot::new(spot.row(), lowest(self.rows[spot.row()] & after(spot.col())))
    }

    #[inline(always)]
    fn next_below(&self, spot: Spot) -> Spot {
        Spot::new(lowest(self.cols[spot.col()] & after(spot.row())), spot.col())
    }
}
