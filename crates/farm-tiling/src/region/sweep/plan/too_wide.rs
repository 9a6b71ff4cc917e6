//! Guesses at once that a part is too wide, where filling the memory would take a second or two.
//!
//! The guess is wrong where the edge of an open square forces the pieces within it, as teeth do
//! straight ones.

use crate::Pieces;
use crate::region::board::{Board, Spot};

/// Whether `part` holds an open square that is too wide to count on its own in `memory` bytes.
pub(crate) fn looks_too_wide(board: &Board, part: &[Spot], memory: usize) -> bool {
    let mut sides = (6..).take_while(|side| side * side <= part.len());
    let side = sides.find(|&side| bytes_to_cross(side, board.pieces) > memory as f64);
    side.is_some_and(|side| part.iter().any(|&spot| board.has_open_square(spot, side)))
}

/// A little less than the tables take to count a square of this side, as measured.
fn bytes_to_cross(side: usize, pieces: Pieces) -> f64 {
    let (bytes, growth, bits_per_cell) = match pieces {
        Pieces::All => (6.5, 3.0, 0.5),
        Pieces::L => (9.0, 2.0, 0.3),
        Pieces::I => (2.0, 2.2, 0.18),
    };
    // The tables shrink over the last rows.
    let words = 1 + ((side * (side - 4)) as f64 * bits_per_cell) as u32 / u64::BITS;
    (0..side).fold(bytes * f64::from(words), |bytes, _| bytes * growth)
}

#[cfg(all(test, feature = "count"))]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::region::{NoCount, Region};

    #[test]
    fn a_square_that_looks_too_wide_cannot_be_counted() {
        for (pieces, largest) in [(Pieces::All, 12), (Pieces::L, 18), (Pieces::I, 18)] {
            for side in (6..=largest).step_by(3) {
                let square = Region::rectangle(side, side).unwrap();
                let board = Board::new(&square, pieces);
                let part = Vec::from_iter(board.spots());
                let mut memory = 1 << 26;
                while !looks_too_wide(&board, &part, memory) {
                    memory -= memory / 32;
                }
                let count = square.count_within(pieces, u64::MAX, memory);
                assert!(matches!(count, Err(NoCount::TooWide { .. })), "{pieces:?} {side}");
            }
        }
    }

    #[test]
    fn a_square_just_past_the_default_memory_looks_too_wide() {
        for (side, pieces) in [(16, Pieces::All), (24, Pieces::L), (23, Pieces::I)] {
            let board = Board::new(&Region::rectangle(side, side).unwrap(), pieces);
            assert!(looks_too_wide(&board, &Vec::from_iter(board.spots()), Region::DEFAULT_MEMORY));
        }
    }
}
