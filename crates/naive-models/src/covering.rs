//! The fewest cells that trominoes leave uncovered, by trying everything.

use std::collections::{BTreeMap, BTreeSet};

use crate::region::{Cell, Kinds, Piece, pieces};

/// How many of `cells` are left when as many as can be are covered by pieces of these `kinds`.
pub fn fewest_uncovered(cells: &BTreeSet<Cell>, kinds: Kinds) -> usize {
    fewest(cells, &pieces(cells, kinds), &mut BTreeMap::new())
}

/// The first cell is left out, or else covered by one of the pieces.
fn fewest(
    left: &BTreeSet<Cell>,
    all: &[Piece],
    known: &mut BTreeMap<BTreeSet<Cell>, usize>,
) -> usize {
    let Some(&first) = left.first() else { return 0 };
    if let Some(&answer) = known.get(left) {
        return answer;
    }
    let mut best = 1 + fewest(&(left - &BTreeSet::from([first])), all, known);
    for piece in all.iter().filter(|piece| piece.contains(&first)) {
        if piece.iter().all(|cell| left.contains(cell)) {
            best = best.min(fewest(&(left - &BTreeSet::from(*piece)), all, known));
        }
    }
    known.insert(left.clone(), best);
    best
}
