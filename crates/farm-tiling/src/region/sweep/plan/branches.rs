//! The order that follows a part's branches, finishing each before it starts on the next. It suits
//! rings, spirals and mazes.
//!
//! Cells are taken farthest first, and each becomes the *head* of a branch: itself, and all the
//! branches that it touches. That makes a tree. In the order, a head comes right after its branches,
//! and those go longest first, so that few finished ones are ever waiting to be joined.
//!
//! ```text
//! 0 1 2 5 6 7     Each cell shows its rank. Distances are from 7.
//!       4         Cell 5 heads the branches 0 1 2 and 3 4.
//!       3
//! ```

use alloc::vec;
use alloc::vec::Vec;

use crate::region::board::flood::flood;
use crate::region::board::{Board, Spot};

/// The rank of a spot that is not among those being ordered.
pub(super) const ELSEWHERE: u32 = u32::MAX;

/// A cell with the branch that it heads. Cells are numbered farthest first.
#[derive(Clone, Copy)]
struct Branch {
    len: u32,
    /// The cell that joined this branch to others.
    parent: Option<u32>,
    /// Where this branch starts within its parent's.
    offset: u32,
}

/// `ranks` runs beside the board, and is all [`ELSEWHERE`] before and after.
pub(super) fn arrange(board: &Board, part: &[Spot], ranks: &mut [u32]) -> Vec<Spot> {
    let spots = farthest_first(board, part, ranks);
    let tree = grow_tree(board, &spots, ranks);

    let mut arranged = vec![0; spots.len()];
    let mut starts = vec![0; spots.len()];
    for (cell, branch) in tree.iter().enumerate().rev() {
        starts[cell] = branch.parent.map_or(0, |parent| starts[parent as usize] + branch.offset);
        arranged[(starts[cell] + branch.len - 1) as usize] = spots[cell];
    }
    arranged
}

fn farthest_first(board: &Board, part: &[Spot], depths: &mut [u32]) -> Vec<Spot> {
    // A flood enters only spots of depth 0.
    part.iter().for_each(|&spot| depths[spot] = 0);
    let mut spots = Vec::with_capacity(part.len());
    // A part's last spot is at one of its ends, where the line is short.
    flood(part.last().copied(), |spot| board.neighbours(spot), usize::MAX, depths, &mut spots);
    part.iter().for_each(|&spot| depths[spot] = ELSEWHERE);
    spots.reverse();
    spots
}

fn grow_tree(board: &Board, spots: &[Spot], numbers: &mut [u32]) -> Vec<Branch> {
    let mut tree: Vec<Branch> = Vec::with_capacity(spots.len());
    let mut heads = Heads((0..spots.len() as u32).collect());
    for (cell, &spot) in (0..).zip(spots) {
        let beside = board.around(spot).map(|other| numbers[other]);
        let mut touched = beside.map(|other| (other != ELSEWHERE).then(|| heads.of(other)));
        touched.sort_unstable_by_key(|head| head.map(|head| (tree[head].len, head)));
        let mut offset = 0;
        for head in touched.into_iter().rev().flatten() {
            if tree[head].parent.is_none() {
                tree[head] = Branch { len: tree[head].len, parent: Some(cell), offset };
                heads.0[head] = cell;
                offset += tree[head].len;
            }
        }
        tree.push(Branch { len: offset + 1, parent: None, offset: 0 });
        numbers[spot] = cell;
    }
    spots.iter().for_each(|&spot| numbers[spot] = ELSEWHERE);
    tree
}

/// Union–find. For each cell, a later one of the same branch, or itself if it is the head.
struct Heads(Vec<u32>);

impl Heads {
    fn of(&mut self, cell: u32) -> usize {
        let mut cell = cell as usize;
        while self.0[cell] as usize != cell {
            self.0[cell] = self.0[self.0[cell] as usize];
            cell = self.0[cell] as usize;
        }
        cell
    }
}
