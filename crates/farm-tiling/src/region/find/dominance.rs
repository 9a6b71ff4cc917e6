//! Dominance breaking: some groups of straight pieces can be *flipped*, whatever is around them.
//!
//! ```text
//! a a a     a b c      a a a     a b c
//! b b b  ►  a b c      b c d  ►  a b c
//! c c c     a b c      b c d     a b c
//!                      b c d     d d d
//! ```
//!
//! Each flip puts a later [`Shape`] on the group's first cell, and changes no cell before that. So
//! flipping must come to an end: if there is a tiling, there is one with none of the groups on the
//! left. A search that looks only for those has far less to refute.

use alloc::vec::Vec;

use super::cdcl::Piece;
use crate::Shape;
use crate::region::Tiling;
use crate::region::board::{Board, Spot, Way};

const FLIPPABLE: [&str; 2] = ["aaa\nbbb\nccc", "aaa\nbcd\nbcd\nbcd"];

/// Each group of `pieces` that is [`FLIPPABLE`].
pub(super) fn groups(board: &Board, pieces: &[(Spot, Way)]) -> Vec<Vec<Piece>> {
    let place = |&(spot, way): &(Spot, Way)| (board.piece(spot, way)[0], way.shape());
    let mut by_place: Vec<((Spot, Shape), Piece)> = pieces.iter().map(place).zip(0..).collect();
    by_place.sort_unstable();
    let piece_at = |place| Some(by_place[by_place.binary_search_by_key(&place, |it| it.0).ok()?].1);

    let mut groups = Vec::new();
    for picture in FLIPPABLE {
        let group: Tiling = picture.parse().expect("each picture is a tiling");
        let members = group.trominoes();
        for &((corner, _), _) in by_place.iter().filter(|it| it.0.1 == members[0].shape()) {
            let (row, col) = board.row_and_col(corner);
            let found = members.iter().map(|member| {
                let first = member.first();
                piece_at((board.spot(row + first.row, col + first.col), member.shape()))
            });
            groups.extend(found.collect::<Option<Vec<Piece>>>());
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pieces;

    #[test]
    fn each_group_flips_to_a_later_shape() {
        for picture in FLIPPABLE {
            let group: Tiling = picture.parse().unwrap();
            let first_shape = |tiling: &Tiling| tiling.trominoes()[0].shape();
            let mut flipped = group.region().tilings(Pieces::I);
            assert!(flipped.any(|other| first_shape(&other) > first_shape(&group)), "{group:?}");
        }
    }
}
