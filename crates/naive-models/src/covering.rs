//! The fewest cells that trominoes leave uncovered, by trying everything.

use std::collections::{BTreeMap, BTreeSet};

use crate::region::{Cell, Kinds, Piece, pieces};

/// How many of `cells` are left when as many as can be are covered by pieces of these `kinds`.
///
/// It goes through the cells in reading order, and keeps the fewest that were left out for every set
/// of later cells that can be taken by then. So it is quick enough for up to about 7 columns.
pub fn fewest_uncovered(cells: &BTreeSet<Cell>, kinds: Kinds) -> usize {
    let all = pieces(cells, kinds);
    // In a set, bit 0 is the cell at hand, bit 1 is the next one, and so on.
    let mut fewest = BTreeMap::from([(0_u64, 0)]);
    for cell in cells {
        let set = |piece: &Piece| piece.iter().map(|at| 1 << cells.range(cell..at).count()).sum();
        let options: Vec<u64> = all.iter().filter(|piece| piece[0] == *cell).map(set).collect();
        let mut next = BTreeMap::new();
        let mut reach = |taken: u64, left_out: usize| {
            let best = next.entry(taken >> 1).or_insert(left_out);
            *best = left_out.min(*best);
        };
        for (taken, left_out) in fewest {
            reach(taken, left_out + usize::from(taken & 1 == 0));
            for piece in options.iter().filter(|&piece| piece & taken == 0) {
                reach(taken | piece, left_out);
            }
        }
        fewest = next;
    }
    fewest[&0]
}
