//! Some groups of pieces can be *flipped* to lie another way, whatever is around them.
//!
//! ```text
//! a a a     a b c      a a a     a b c      a a b     a b b      a a     a a
//! b b b  ►  a b c      b c d  ►  a b c      a b b  ►  a a b      a b  ►  b a
//! c c c     a b c      b c d     a b c                           b b     b b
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

pub(super) const STRAIGHT: [&str; 2] = ["aaa\nbbb\nccc", "aaa\nbcd\nbcd\nbcd"];
pub(super) const BENT: [&str; 2] = ["aab\nabb", "aa\nab\nbb"];

/// Each group of `pieces` that lies as in one of the `pictures`.
pub(super) fn groups(
    pictures: [&str; 2],
    board: &Board,
    pieces: &[(Spot, Way)],
) -> Vec<Vec<Piece>> {
    let place = |&(spot, way): &(Spot, Way)| (board.piece(spot, way)[0], way.shape());
    let mut by_place: Vec<((Spot, Shape), Piece)> = pieces.iter().map(place).zip(0..).collect();
    by_place.sort_unstable();
    let piece_at = |place| Some(by_place[by_place.binary_search_by_key(&place, |it| it.0).ok()?].1);

    let mut groups = Vec::new();
    for picture in pictures {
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
    fn each_group_flips_to_a_later_shape_of_its_own_kind() {
        let groups = [STRAIGHT.map(|it| (it, Pieces::I)), BENT.map(|it| (it, Pieces::L))];
        for &(group, pieces) in groups.as_flattened() {
            let group: Tiling = group.parse().unwrap();
            let first_shape = |tiling: &Tiling| tiling.trominoes()[0].shape();
            let region = group.region();
            let mut flipped = region.tilings(pieces);
            assert!(group.trominoes().iter().all(|it| pieces.shapes().contains(&it.shape())));
            assert!(flipped.any(|other| first_shape(&other) > first_shape(&group)), "{group:?}");
        }
    }
}
