//! Uniform draws from the tilings of a few cells, which are the bits of one word.
//!
//! The same sets of cells come up again and again, so their counts are remembered. A draw then takes
//! a few look-ups a piece, where a sweep would take longer than that to plan.

use alloc::vec::Vec;

use rand::Rng;

use super::weight::below;
use crate::hash::HashMap;
use crate::{Pieces, Shape};

/// The side of the square that a word holds, row after row.
pub(super) const STRIDE: u32 = 8;
/// Counts kept before they are all forgotten: about 2 MB.
const MOST_COUNTS: usize = 100_000;

#[derive(Clone)]
pub(super) struct Window {
    shapes: &'static [Shape],
    /// By first cell and shape: the cells of the piece, unless it sticks out of the square.
    pieces: Vec<[Option<u64>; Shape::ALL.len()]>,
    counts: HashMap<u64, u64>,
}

impl Window {
    pub(super) fn new(pieces: Pieces) -> Self {
        let starting_on = |first| Shape::ALL.map(|shape| cells_of(first, shape));
        Self {
            shapes: pieces.shapes(),
            pieces: (0..u64::BITS).map(starting_on).collect(),
            counts: HashMap::default(),
        }
    }

    /// The cells of the piece that starts on `first`, if they are all among `cells`.
    pub(super) fn piece_within(&self, cells: u64, first: u32, shape: Shape) -> Option<u64> {
        self.pieces[first as usize][shape as usize].filter(|piece| piece & !cells == 0)
    }

    /// Calls `lay` with the first cell and shape of each piece of a tiling. `cells` must have one.
    pub(super) fn draw<R: Rng + ?Sized>(
        &mut self,
        mut cells: u64,
        rng: &mut R,
        mut lay: impl FnMut(u32, Shape),
    ) {
        if self.counts.len() > MOST_COUNTS {
            self.counts.clear();
        }
        let mut nth = below(self.count(cells), rng);
        while cells != 0 {
            let first = cells.trailing_zeros();
            for &shape in self.shapes {
                let Some(piece) = self.piece_within(cells, first, shape) else { continue };
                let count = self.count(cells ^ piece);
                if nth < count {
                    lay(first, shape);
                    cells ^= piece;
                    break;
                }
                nth -= count;
            }
        }
    }

    fn count(&mut self, cells: u64) -> u64 {
        if cells == 0 {
            return 1;
        }
        if let Some(&count) = self.counts.get(&cells) {
            return count;
        }
        let counts = self.shapes.iter().filter_map(|&shape| {
            let piece = self.piece_within(cells, cells.trailing_zeros(), shape)?;
            Some(self.count(cells ^ piece))
        });
        let count = counts.sum();
        self.counts.insert(cells, count);
        count
    }
}

fn cells_of(first: u32, shape: Shape) -> Option<u64> {
    let bits = shape.offsets().into_iter().map(|(down, right)| {
        let row = first / STRIDE + down;
        let col = (first % STRIDE).checked_add_signed(right)?;
        (row < STRIDE && col < STRIDE).then(|| 1 << (row * STRIDE + col))
    });
    bits.sum()
}
