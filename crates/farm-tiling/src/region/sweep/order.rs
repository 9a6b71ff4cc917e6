//! Orders in which to cover a part. A good one keeps the line between done and undone short.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use crate::region::board::parts::flood;
use crate::region::board::{Board, Spot};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    Rows,
    Columns,
    /// From the far ends inwards, one branch at a time. It follows rings, spirals and mazes.
    Branches,
}

impl Order {
    pub(crate) const ALL: [Self; 3] = [Self::Rows, Self::Columns, Self::Branches];

    /// A slanting line allows several times as many frontiers as a straight one of as many cells.
    pub(crate) fn handicap(self) -> u128 {
        match self {
            Self::Rows | Self::Columns => 1,
            Self::Branches => 8,
        }
    }

    /// `part` in this order. `marks` runs beside the board, and is all 0 before and after.
    pub(crate) fn arrange(self, board: &Board, part: &[Spot], marks: &mut [u32]) -> Vec<Spot> {
        let mut spots = part.to_vec();
        match self {
            Self::Rows => spots.sort_unstable(),
            Self::Columns => {
                spots.sort_by_cached_key(|&spot| (board.row_and_col(spot).1, spot as u32))
            }
            Self::Branches => return by_branches(board, part, marks),
        }
        spots
    }
}

/// Up to `len` cells around `centre`. Each next one is near, and brings few new cells within reach.
/// So the order fills a pocket before it spills into open ground, where the choices multiply.
pub(crate) fn hugging(board: &Board, centre: Spot, len: usize, marks: &mut [u32]) -> Vec<Spot> {
    let partners = |spot| board.ways(spot).flat_map(move |way| board.piece(spot, way));
    let (mut spots, mut done) = (vec![centre], 0);
    // A cell within reach is marked with how many pieces it is from the centre, plus one.
    marks[centre] = 1;
    while done < len.min(spots.len()) {
        let cost = |spot: Spot| {
            2 * marks[spot] + partners(spot).filter(|&other| marks[other] == 0).count() as u32
        };
        let best = (done..spots.len()).min_by_key(|&index| cost(spots[index])).unwrap_or(done);
        spots.swap(done, best);
        for other in partners(spots[done]) {
            if marks[other] == 0 {
                marks[other] = marks[spots[done]] + 1;
                spots.push(other);
            }
        }
        done += 1;
    }
    spots.iter().for_each(|&spot| marks[spot] = 0);
    spots.truncate(done);
    spots
}

/// Cells that are joined among themselves, as a linked list. Its last cell stands for it.
#[derive(Clone, Copy)]
struct Branch {
    first: u32,
    len: u32,
    /// The cell after this one in the list.
    next: u32,
    /// A later cell of the same branch, or this one if it is the last.
    later: u32,
}

/// Takes the cells farthest first. Each joins the branches beside it into one list, longest first,
/// so that few finished branches are ever waiting to be joined.
fn by_branches(board: &Board, part: &[Spot], marks: &mut [u32]) -> Vec<Spot> {
    let mut spots = Vec::with_capacity(part.len());
    // A part's last spot is at one of its ends, where the line is short.
    flood(board, part[part.len() - 1], marks, &mut spots);
    spots.reverse();
    spots.iter().for_each(|&spot| marks[spot] = 0);
    let mut branches: Vec<Branch> = Vec::with_capacity(spots.len());
    for (index, &spot) in (0..).zip(&spots) {
        let beside = board.around(spot).map(|spot| marks[spot].checked_sub(1));
        let mut joined = beside.map(|index| index.map(|index| last_of(&mut branches, index)));
        joined.sort_unstable_by_key(|last| last.map(|last| (branches[last].len, last)));
        let mut branch = Branch { first: index, len: 1, next: index, later: index };
        for last in joined.into_iter().flatten() {
            let earlier = &mut branches[last];
            if earlier.later != index {
                (earlier.next, earlier.later) = (branch.first, index);
                (branch.first, branch.len) = (earlier.first, branch.len + earlier.len);
            }
        }
        branches.push(branch);
        marks[spot] = index + 1;
    }
    spots.iter().for_each(|&spot| marks[spot] = 0);
    let first = branches[spots.len() - 1].first as usize;
    let list = iter::successors(Some(first), |&index| Some(branches[index].next as usize));
    list.take(spots.len()).map(|index| spots[index]).collect()
}

/// The last cell of the branch that holds `index`: union–find, with path halving.
fn last_of(branches: &mut [Branch], index: u32) -> usize {
    let mut index = index as usize;
    while branches[index].later as usize != index {
        branches[index].later = branches[branches[index].later as usize].later;
        index = branches[index].later as usize;
    }
    index
}
