//! Orders in which to cover a part. A good one keeps the line between done and undone short.

use alloc::vec::Vec;

use super::branches;
use crate::region::board::{Board, Spot};

/// Up to this many cells, comparing orders costs more than the best one saves.
const SMALL_PART: usize = 24;
/// A frontier is at most two lines and a cell, so a line of this many cells is sure to fit a word.
const LONGEST_LINE: u32 = 31;

#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    Rows,
    Columns,
    /// From the far ends inwards, one branch at a time. It follows rings, spirals and mazes.
    Branches,
}

impl Order {
    pub(super) const ALL: [Self; 3] = [Self::Rows, Self::Columns, Self::Branches];

    /// The order for a part that is tiny or a narrow rectangle.
    pub(super) fn obvious(board: &Board, part: &[Spot]) -> Option<Self> {
        if part.len() <= SMALL_PART {
            return Some(Self::Rows);
        }
        let (top, left) = board.row_and_col(*part.iter().min()?);
        let (bottom, right) = board.row_and_col(*part.iter().max()?);
        let rows = bottom - top + 1;
        let cols = right.checked_sub(left)? + 1;
        let is_rectangle = (rows * cols) as usize == part.len()
            && part.iter().all(|&spot| (left..=right).contains(&board.row_and_col(spot).1));
        let along_it = if cols <= rows { Self::Rows } else { Self::Columns };
        (is_rectangle && rows.min(cols) <= LONGEST_LINE).then_some(along_it)
    }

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
