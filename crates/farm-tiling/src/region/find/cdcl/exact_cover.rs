//! An exact cover problem: numbered cells, and pieces that are three of them each.

use alloc::vec;
use alloc::vec::Vec;

use super::literal::{Literal, Piece};

/// Choose pieces so that no cell is covered twice, and each of the first `required` cells once.
#[derive(Clone, Debug)]
pub(crate) struct ExactCover {
    pub(super) required: usize,
    pieces: Vec<[u32; 3]>,
    /// Cell after cell, the pieces on it.
    options: Vec<Literal>,
    /// Where each cell's options start, and where the last one's end.
    starts: Vec<u32>,
}

impl ExactCover {
    pub(crate) fn new(pieces: Vec<[u32; 3]>, cells: usize, required: usize) -> Self {
        let mut starts = vec![0; cells + 1];
        for &cell in pieces.as_flattened() {
            starts[cell as usize] += 1;
        }
        for cell in 1..=cells {
            starts[cell] += starts[cell - 1];
        }
        // Each cell's options are filled in from their end, which leaves `starts` at their start.
        let mut options = vec![Literal::default(); 3 * pieces.len()];
        for (piece, cells) in pieces.iter().enumerate() {
            for &cell in cells {
                starts[cell as usize] -= 1;
                options[starts[cell as usize] as usize] = Literal::used(piece);
            }
        }
        Self { required, pieces, options, starts }
    }

    pub(super) fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    pub(super) fn cells(&self, piece: Piece) -> [u32; 3] {
        self.pieces[piece]
    }

    pub(super) fn options(&self, cell: u32) -> &[Literal] {
        let cell = cell as usize;
        &self.options[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}
