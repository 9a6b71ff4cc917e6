//! Orders in which to cover a part. A good one keeps the line between done and undone short.

use alloc::vec::Vec;

use super::branches;
use crate::region::board::{Board, Spot};

#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    Rows,
    Columns,
    /// From the far ends inwards, one branch at a time. It follows rings, spirals and mazes.
    Branches,
}

impl Order {
    pub(super) const ALL: [Self; 3] = [Self::Rows, Self::Columns, Self::Branches];

    /// A slanting line allows several times as many frontiers as a straight one of as many cells,
    /// and all at its widest, where memory is short.
    pub(super) fn handicap(self) -> u128 {
        match self {
            Self::Rows | Self::Columns => 1,
            Self::Branches => 16,
        }
    }

    /// `part` in this order. `ranks` runs beside the board, and is all `ELSEWHERE` before and after.
    pub(super) fn arrange(self, board: &Board, part: &[Spot], ranks: &mut [u32]) -> Vec<Spot> {
        let mut spots = part.to_vec();
        match self {
            Self::Rows => spots.sort_unstable(),
            Self::Columns => {
                spots.sort_by_cached_key(|&spot| (board.row_and_col(spot).1, spot as u32));
            }
            Self::Branches => spots = branches::arrange(board, part, ranks),
        }
        spots
    }
}
