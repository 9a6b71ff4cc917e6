//! The board as bitboards and SIMD rows, which path search and movement work on.
//!
//! With its margin the largest board is 32 × 32, so a row of symbols is one SIMD vector, and a row or
//! a column of occupancy is one `u32`. Each cell also knows the nearest symbol to either side:
//!
//! ```text
//! symbols   . A . . B . C .
//! left      # # A A A B B C      # is the edge
//! right     A B B B C C # #
//! ```
//!
//! A wall needs no test in the searches, because it equals nothing that it is compared with. To the
//! side it is seen as the edge, and from above or below by a code that only its own row has.
//!
//! Moving a block only notes its rows. [`Grid::refresh`] redoes them once all blocks have stopped.

pub(crate) mod bits;
mod plane;
pub(crate) mod spot;

use core::ops::Range;

use fearless_simd::{dispatch, prelude::*, u8x32};

use self::plane::Plane;
pub(crate) use self::plane::simd_level;
use crate::grid::bits::{between, highest, lowest, ones};
use crate::grid::spot::{AREA, SIDE, Spot};
use crate::{Block, Heading, Symbol, Tile};

/// The symbol code of an empty cell.
pub(crate) const EMPTY: u8 = 0;
/// What a cell sees to its left or right when no block is there. A wall's code is this plus its row.
const EDGE: u8 = 0x80;

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub(crate) symbols: Plane<u8>,
    /// `None` where a block may step. The margin and walls read as blocks that stay.
    pub(crate) headings: Plane<Option<Heading>>,
    pub(crate) left: Plane<u8>,
    pub(crate) right: Plane<u8>,
    /// The occupied columns of each row.
    pub(crate) rows: [u32; SIDE],
    /// The occupied rows of each column.
    pub(crate) cols: [u32; SIDE],
    /// The columns of each row that hold a wall. They count as occupied.
    pub(crate) walls: [u32; SIDE],
    /// The rows that hold a block.
    pub(crate) live_rows: u32,
    /// The rows for which `left`, `right`, `rows` and `live_rows` are out of date.
    pub(crate) stale_rows: u32,
}

/// A grid that is all margin. Copying it into a box is quicker than building one and moving that.
pub(crate) static BLANK: Grid = Grid {
    symbols: Plane([EMPTY; AREA]),
    headings: Plane([Some(Heading::Stay); AREA]),
    left: Plane([EDGE; AREA]),
    right: Plane([EDGE; AREA]),
    rows: [0; SIDE],
    cols: [0; SIDE],
    walls: [0; SIDE],
    live_rows: 0,
    stale_rows: 0,
};

impl Grid {
    #[inline]
    pub(crate) fn block(&self, spot: Spot) -> Option<Block> {
        Some(Block {
            symbol: Symbol::from_code(self.symbols[spot])?,
            heading: self.headings[spot]?,
        })
    }

    #[inline]
    pub(crate) fn tile(&self, spot: Spot) -> Tile {
        if self.symbols[spot] > EDGE { Tile::Wall } else { self.block(spot).into() }
    }

    /// Writes the tiles of a row, from its first column on the board.
    #[inline(always)]
    pub(crate) fn write_row(
        &mut self,
        row: usize,
        cols: usize,
        mut tile_at: impl FnMut(i32) -> Tile,
    ) {
        let symbols = &mut self.symbols.row_mut(row)[1..=cols];
        let headings = &mut self.headings.row_mut(row)[1..=cols];
        for (col, (symbol, heading)) in (0..).zip(symbols.iter_mut().zip(headings)) {
            (*symbol, *heading) = match tile_at(col) {
                Tile::Block(block) => (block.symbol.code(), Some(block.heading)),
                Tile::Empty => (EMPTY, None),
                Tile::Wall => (EDGE + row as u8, Some(Heading::Stay)),
            };
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, spot: Spot) {
        self.symbols[spot] = EMPTY;
        self.headings[spot] = None;
        self.cols[spot.col()] ^= 1 << spot.row();
        self.stale_rows |= 1 << spot.row();
    }

    /// Moves a block to an empty cell.
    #[inline]
    pub(crate) fn shift(&mut self, from: Spot, to: Spot) {
        self.symbols[to] = self.symbols[from];
        self.headings[to] = self.headings[from];
        self.cols[to.col()] ^= 1 << to.row();
        self.stale_rows |= 1 << to.row();
        self.remove(from);
    }

    /// The spots of the blocks, in reading order.
    #[inline]
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.live_range()
            .flat_map(|row| ones(self.blocks_in(row)).map(move |col| Spot::new(row, col)))
    }

    #[inline]
    pub(crate) fn blocks(&self) -> usize {
        self.live_range().map(|row| self.blocks_in(row).count_ones() as usize).sum()
    }

    /// The columns of a row that hold a block.
    #[inline(always)]
    pub(crate) fn blocks_in(&self, row: usize) -> u32 {
        self.rows[row] & !self.walls[row]
    }

    /// The columns of a row that have this heading.
    pub(crate) fn heading_in(&self, row: usize, heading: Heading) -> u32 {
        let has_it = self.headings.row(row).map(|other| u8::from(other == Some(heading)));
        dispatch!(simd_level(), simd => {
            u8x32::load_array_ref(simd, &has_it).simd_eq(1).to_bitmask() as u32
        })
    }

    /// The rows from the first block's to the last one's.
    #[inline]
    pub(crate) fn live_range(&self) -> Range<usize> {
        lowest(self.live_rows)..highest(self.live_rows) + 1
    }

    /// Derives everything else from `symbols`, once they are written.
    #[inline(always)]
    pub(crate) fn derive_from_symbols<S: Simd>(&mut self, simd: S, height: usize) {
        for row in 1..height + 1 {
            self.walls[row] = self.symbols.load(simd, row).simd_gt(EDGE).to_bitmask() as u32;
        }
        self.stale_rows = between(0, height + 1);
        self.refresh(simd);
        self.cols = [0; SIDE];
        for row in 1..height + 1 {
            for (col, occupied) in self.cols.iter_mut().enumerate() {
                *occupied |= (self.rows[row] >> col & 1) << row;
            }
        }
    }

    /// Brings the stale rows up to date.
    #[inline(always)]
    pub(crate) fn refresh<S: Simd>(&mut self, simd: S) {
        let stale_rows = core::mem::take(&mut self.stale_rows);
        self.live_rows &= !stale_rows;
        for row in ones(stale_rows) {
            let symbols = self.symbols.load(simd, row).min(EDGE);
            let mut left = symbols.shift_elements_right::<1>(EDGE);
            let mut right = symbols.shift_elements_left::<1>(EDGE);
            // A cell that has seen nothing within n cells takes over the view from n cells away.
            // Shifts are only cheap within each half of a row, so the halves meet last.
            let nothing = u8x32::splat(simd, EMPTY);
            macro_rules! look_further {
                ($($n:literal),*) => {$(
                    left = or_else(left, nothing.slide_within_blocks::<{ 16 - $n }>(left));
                    right = or_else(right, right.slide_within_blocks::<$n>(nothing));
                )*};
            }
            look_further!(1, 2, 4, 8);
            left = or_else(left, nothing.slide::<16>(left).swizzle_dyn_within_blocks(15));
            right = or_else(right, right.slide::<16>(nothing).swizzle_dyn_within_blocks(0));
            left.store_array(self.left.row_mut(row));
            right.store_array(self.right.row_mut(row));
            self.rows[row] = !symbols.simd_eq(EMPTY).to_bitmask() as u32;
            self.live_rows |= u32::from(self.blocks_in(row) != 0) << row;
        }
    }
}

/// Each symbol of `near`, or where it has none, that of `far`.
#[inline(always)]
fn or_else<S: Simd>(near: u8x32<S>, far: u8x32<S>) -> u8x32<S> {
    near.simd_eq(EMPTY).select(far, near)
}
