//! Three straight pieces that fill a 3 × 3 square can lie across or down, whatever is around them.
//!
//! ```text
//! - - -      | | |
//! - - -  ►   | | |
//! - - -      | | |
//! ```
//!
//! So if there is a tiling, there is one with no such square across: any with the fewest pieces
//! across. A search that looks only for those has far less to refute.

use alloc::vec::Vec;

use super::learn::Piece;
use crate::Shape;
use crate::region::board::{Board, Spot, Way};

/// Each three of `pieces` that fill a square across.
pub(super) fn squares_across(board: &Board, pieces: &[(Spot, Way)]) -> Vec<[Piece; 3]> {
    let mut across: Vec<(Spot, Piece)> = (pieces.iter().zip(0..))
        .filter(|((_, way), _)| way.shape() == Shape::Horizontal)
        .map(|(&(spot, way), piece)| (board.piece(spot, way)[0], piece))
        .collect();
    across.sort_unstable();
    let piece_at = |spot| Some(across[across.binary_search_by_key(&spot, |it| it.0).ok()?].1);
    let square = |&(first, top): &(Spot, Piece)| {
        let [_, second, third] = board.piece(first, Way::new(Shape::Vertical, 0));
        Some([top, piece_at(second)?, piece_at(third)?])
    };
    across.iter().filter_map(square).collect()
}
