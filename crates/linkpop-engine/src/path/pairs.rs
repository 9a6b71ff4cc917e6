//! Every legal pair.
//!
//! A block that is hemmed in on all four sides can only pair with a neighbour, so most of a crowded
//! board is dropped a row at a time. Each block that is left is tried against the later ones with its
//! symbol. Little is done ahead, because the judge's strategy only wants the first pair.

use core::fmt;
use core::iter::FusedIterator;

use fearless_simd::{dispatch, prelude::*};

use crate::Link;
use crate::grid::Grid;
use crate::grid::bits::{lowest, take_lowest};
use crate::grid::simd_level;
use crate::grid::spot::{SIDE, Spot};
use crate::path::route::Reach;

/// A set of spots, which come out in reading order.
#[derive(Default)]
struct Spots {
    rows: [u32; SIDE],
    nonempty_rows: u32,
}

impl Spots {
    /// Fills a row that is empty.
    #[inline(always)]
    fn fill_row(&mut self, row: usize, cols: u32) {
        self.rows[row] = cols;
        self.nonempty_rows |= u32::from(cols != 0) << row;
    }

    #[inline(always)]
    fn take_first(&mut self) -> Option<Spot> {
        let row = (self.nonempty_rows != 0).then(|| lowest(self.nonempty_rows))?;
        let col = take_lowest(&mut self.rows[row]);
        self.nonempty_rows ^= u32::from(self.rows[row] == 0) << row;
        Some(Spot::new(row, col))
    }
}

/// The iterator of [`Board::links`](crate::Board::links), which has an example.
///
/// It has a name so that the compiler lets go of the board at its last use, and
/// `if let Some(link) = board.links().next() { board.pop(link)?; }` compiles.
pub struct Pairs<'a> {
    grid: &'a Grid,
    /// The blocks after `from` that may have a link.
    later: Spots,
    from: Reach,
    /// Those of `later` that are still to be tried against `from`.
    partners: Spots,
}

impl<'a> Pairs<'a> {
    #[inline]
    pub(crate) fn new(grid: &'a Grid) -> Self {
        let mut later = Spots::default();
        dispatch!(simd_level(), simd => for row in grid.live_range() {
            later.fill_row(row, grid.linkable(simd, row));
        });
        Self { grid, later, from: Reach::default(), partners: Spots::default() }
    }

    /// Moves on to the next block that has partners to try.
    #[inline(always)]
    fn next_from<S: Simd>(&mut self, simd: S) -> Option<Spot> {
        loop {
            let from = self.later.take_first()?;
            for row in from.row()..self.grid.live_range().end {
                let alike = self.grid.symbols.load(simd, row).simd_eq(self.grid.symbols[from]);
                self.partners.fill_row(row, alike.to_bitmask() as u32 & self.later.rows[row]);
            }
            if self.partners.nonempty_rows != 0 {
                return Some(from);
            }
        }
    }
}

impl Iterator for Pairs<'_> {
    type Item = Link;

    #[inline]
    fn next(&mut self) -> Option<Link> {
        loop {
            while let Some(to) = self.partners.take_first() {
                if let Some(link) = self.grid.route(self.from, self.grid.reach(to)) {
                    return Some(link);
                }
            }
            self.from = self.grid.reach(dispatch!(simd_level(), simd => self.next_from(simd))?);
        }
    }
}

impl FusedIterator for Pairs<'_> {}

impl fmt::Debug for Pairs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pairs").finish_non_exhaustive()
    }
}

impl Grid {
    /// The blocks of a row that touch an empty cell, the margin or their own symbol.
    #[inline(always)]
    pub(crate) fn linkable<S: Simd>(&self, simd: S, row: usize) -> u32 {
        let (above, below) = (row.saturating_sub(1), row + 1);
        let filled = self.rows[row];
        let hemmed_in = filled << 1 & filled >> 1 & self.rows[above] & self.rows[below];
        let symbols = self.symbols.load(simd, row);
        let matched = symbols.simd_eq(self.left.load(simd, row))
            | symbols.simd_eq(self.right.load(simd, row))
            | symbols.simd_eq(self.symbols.load(simd, above))
            | symbols.simd_eq(self.symbols.load(simd, below));
        self.blocks_in(row) & (!hemmed_in | matched.to_bitmask() as u32)
    }
}
