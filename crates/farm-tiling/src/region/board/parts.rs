//! The connected parts of a region. No piece joins two, so each is a problem of its own.

use alloc::vec::Vec;

use super::flood::flood;
use super::{Board, Spot};
use crate::Cell;

/// A part's *root* is the corner of an open square, of the first of these sides that it has. A walk
/// ends at the root, and its last gaps need room to meet.
const ROOMS: [usize; 4] = [12, 6, 3, 1];

#[derive(Debug)]
pub(crate) struct Parts {
    /// Part after part, each by distance from its root.
    spots: Vec<Spot>,
    ends: Vec<usize>,
    /// For each spot, one more than that distance.
    pub(crate) depth: Vec<u32>,
}

impl Parts {
    pub(crate) fn of(board: &Board) -> Self {
        Self::joined_by(board, |spot| board.neighbours(spot))
    }

    /// The parts that arise if each spot is joined only to its `neighbours`.
    pub(crate) fn joined_by<Spots: IntoIterator<Item = Spot>>(
        board: &Board,
        neighbours: impl Fn(Spot) -> Spots,
    ) -> Self {
        let mut spots = Vec::new();
        let mut ends = Vec::new();
        let mut depth = board.array();
        for side in ROOMS {
            for spot in board.spots() {
                if depth[spot] == 0 && board.has_open_square(spot, side) {
                    flood([spot], &neighbours, usize::MAX, &mut depth, &mut spots);
                    ends.push(spots.len());
                }
            }
        }
        Self { spots, ends, depth }
    }

    /// The spots of each part: its root, then the others by their distance from it.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &[Spot]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.spots[start..end])
    }
}

/// The cell by which messages name `part`.
pub(crate) fn first_cell(board: &Board, part: &[Spot]) -> Cell {
    board.cell(part.iter().fold(part[0], |first, &spot| first.min(spot)))
}
