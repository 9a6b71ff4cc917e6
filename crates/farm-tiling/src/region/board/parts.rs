//! The connected parts of a region. No piece joins two, so each is a problem of its own.

use alloc::vec::Vec;

use super::flood::flood;
use super::{Board, Spot};

#[derive(Debug)]
pub(crate) struct Parts {
    /// Part after part, each by distance from its *root*, which is its first spot in reading order.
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
        for root in board.spots() {
            if depth[root] == 0 {
                flood([root], &neighbours, usize::MAX, &mut depth, &mut spots);
                ends.push(spots.len());
            }
        }
        Self { spots, ends, depth }
    }

    pub(crate) fn area(&self) -> usize {
        self.spots.len()
    }

    /// The spots of each part: its root, then the others by their distance from it.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &[Spot]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.spots[start..end])
    }
}
