//! The board as the searches want it.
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
mod refresh;
pub(crate) mod spot;

use core::ops::Range;

use self::plane::Plane;
pub(crate) use self::plane::simd_level;
use crate::grid::bits::{highest, lowest, ones};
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

    /// The rows from the first block's to the last one's.
    #[inline]
    pub(crate) fn live_range(&self) -> Range<usize> {
        lowest(self.live_rows)..highest(self.live_rows) + 1
    }
}
