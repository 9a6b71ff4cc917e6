//! Moves and captures between numbered sides, asked of `yut-core` once and then looked up.

use yut_core::Throw;

use crate::side::numbering::Numbering;
use crate::side::{MAX_PIECES, PLACES, Side};

pub(super) const THROWS: usize = Throw::FORWARD.len();

/// For each throw, the numbers of the sides that a side can move to. With fewer than four moves,
/// the first is repeated, so that taking the best needs no branch.
pub(super) type Successors = [[u16; MAX_PIECES]; THROWS];

#[derive(Debug)]
pub(super) struct Graph {
    pub(super) successors: Vec<Successors>,
    /// For each station, the sides that hold it, in order, each with what a capture there leaves.
    pub(super) captures: [Vec<(u16, u16)>; PLACES],
}

impl Graph {
    pub(super) fn new(sides: &Numbering) -> Self {
        let number = |side: Side| sides.number(side) as u16;
        let successors = |side: &Side| {
            Throw::FORWARD.map(|throw| {
                let mut moves = side.after(throw).map(number);
                let first = moves.next().unwrap_or_default();
                [Some(first), moves.next(), moves.next(), moves.next()].map(|m| m.unwrap_or(first))
            })
        };
        let mut captures = [const { Vec::new() }; PLACES];
        for &side in sides.all() {
            for station in side.stations() {
                let capture = side.captured_on(station).map(|left| (number(side), number(left)));
                captures[usize::from(station)].extend(capture);
            }
        }
        Self { successors: sides.all().iter().map(successors).collect(), captures }
    }
}
