//! Collapse compression: a position in a few numbers.
//!
//! The positions of one search are made of the same few pieces: a pop on the left leaves the right as it
//! was. So the board is cut into chunks of 8 × 8 cells, and each chunk that occurs is interned:
//!
//! ```text
//!   ┌────────┬────────┬──┐
//!   │   17   │   4    │9 │      an 8 × 18 position is [17, 4, 9]
//!   └────────┴────────┴──┘
//! ```

use alloc::vec::Vec;
use core::array;
use core::hash::{Hash, Hasher};

use fearless_simd::dispatch;

use crate::game::solver::interner::{Interner, Number};
use crate::grid::spot::{SIDE, Spot};
use crate::grid::{Grid, simd_level};
use crate::{Board, Heading, Size};

const SPAN: usize = 8;
/// With its slot in the table.
const BYTES_PER_CHUNK: usize = size_of::<Chunk>() + 16;

/// A word for each row, with a byte for each cell.
#[derive(Clone, Copy, Eq)]
struct Chunk {
    symbols: [u64; SPAN],
    headings: [u64; SPAN],
}

/// Without a branch or a call, which is several times as fast as the derived one.
impl PartialEq for Chunk {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let difference = |row: usize| {
            self.symbols[row] ^ other.symbols[row] | self.headings[row] ^ other.headings[row]
        };
        (0..SPAN).fold(0, |bits, row| bits | difference(row)) == 0
    }
}

/// Chunks with the same symbols nearly always have the same headings.
impl Hash for Chunk {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.symbols.hash(state);
    }
}

impl Chunk {
    #[inline]
    fn read(grid: &Grid, corner: Spot) -> Self {
        let code = |heading: Option<Heading>| heading.map_or(Heading::ALL.len() as u8, |h| h as u8);
        let [top, left] = top_left(corner);
        Self {
            symbols: array::from_fn(|row| {
                u64::from_le_bytes(array::from_fn(|col| grid.symbols.row(top + row)[left + col]))
            }),
            headings: array::from_fn(|row| {
                let headings = grid.headings.row(top + row);
                u64::from_le_bytes(array::from_fn(|col| code(headings[left + col])))
            }),
        }
    }

    #[inline]
    fn write(&self, grid: &mut Grid, corner: Spot) {
        let [top, left] = top_left(corner);
        for row in 0..SPAN {
            let headings = self.headings[row]
                .to_le_bytes()
                .map(|code| Heading::ALL.get(usize::from(code)).copied());
            grid.symbols.row_mut(top + row)[left..][..SPAN]
                .copy_from_slice(&self.symbols[row].to_le_bytes());
            grid.headings.row_mut(top + row)[left..][..SPAN].copy_from_slice(&headings);
        }
    }
}

/// The last chunks overlap their neighbours, so that they stay within the grid.
#[inline]
fn top_left(corner: Spot) -> [usize; 2] {
    [corner.row(), corner.col()].map(|line| line.min(SIDE - SPAN))
}

#[derive(Clone)]
pub(super) struct Chunks {
    corners: Vec<Spot>,
    interner: Interner<Chunk>,
}

impl Chunks {
    pub(super) fn new(size: Size) -> Self {
        let starts = |side: usize| (1..=side).step_by(SPAN);
        let in_row = |row| starts(size.cols()).map(move |col| Spot::new(row, col));
        Self { corners: starts(size.rows()).flat_map(in_row).collect(), interner: Interner::new(1) }
    }

    pub(super) fn bytes(&self) -> usize {
        self.interner.len() * BYTES_PER_CHUNK
    }

    /// Appends the numbers of the board's chunks. Those of a `similar` position save look-ups.
    pub(super) fn pack(&mut self, board: &Board, similar: &[Number], key: &mut Vec<Number>) {
        for (index, &corner) in self.corners.iter().enumerate() {
            let chunk = [Chunk::read(&board.grid, corner)];
            key.push(match similar.get(index) {
                Some(&number) if self.interner.get(number)[0] == chunk[0] => number,
                _ => self.interner.add(&chunk).unwrap_or_else(|known| known),
            });
        }
    }

    /// Turns another position of the same game into the one with this key.
    pub(super) fn unpack(&self, key: &[Number], board: &mut Board) {
        for (&corner, &number) in self.corners.iter().zip(key) {
            self.interner.get(number)[0].write(&mut board.grid, corner);
        }
        let rows = board.size().rows();
        dispatch!(simd_level(), simd => board.grid.derive_from_symbols(simd, rows));
    }
}
