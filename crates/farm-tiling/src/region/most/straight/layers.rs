//! Turns a dissection into a cover, by laying pieces along the outline from the outside in.
//!
//! Each stretch of the outline has a *shore*, behind which all is covered. A rectangle joins three
//! shores, and a layer of pieces then brings all their vertical steps to one colour, or all their
//! horizontal ones. Those steps come in threes, but for a few that leave the rectangle's waste.
//!
//! ```text
//! # # # # #        # # # # #
//! # # #            # # # .         the shore's vertical steps
//! # #              # # | |         move to the line right of
//! # #              # # | |         the fourth column
//! # #              # # | |
//! ```
//!
//! Layers are as thin as can be. Where they collide even so, there are more gaps than waste.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::dissection::Dissections;
use super::outline::{Corner, Heading, Side};
use super::rectangles::rectangles;
use crate::Shape;
use crate::noise::Noise;
use crate::region::board::{Board, Spot, Way};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Ground {
    #[default]
    Elsewhere,
    Bare,
    /// Kept for a piece of this shape.
    Kept(Shape),
}

/// Steps from the start of a side.
#[derive(Debug, Default)]
struct Shore(Vec<Heading>);

impl Shore {
    fn step(&mut self, heading: Heading) {
        if self.0.pop_if(|last| *last == heading.back()).is_none() {
            self.0.push(heading);
        }
    }
}

#[derive(Debug)]
pub(super) struct Layers<'a> {
    board: &'a Board,
    ground: Vec<Ground>,
}

impl<'a> Layers<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, ground: board.array() }
    }

    /// Pieces on `part`, which is in reading order, after a random one of its best `dissections`.
    pub(super) fn cover(
        &mut self,
        part: &[Spot],
        dissections: &Dissections<'_>,
        noise: &mut Noise,
        steps: &mut u64,
    ) -> Vec<(Spot, Way)> {
        part.iter().for_each(|&spot| self.ground[spot] = Ground::Bare);
        let sides = dissections.sides;
        let mut shores = Vec::from_iter(sides.iter().map(|it| Shore(vec![it.heading; it.len])));
        let mut work = part.len();
        for ([first, second, third], goal) in rectangles(dissections, noise).into_iter().rev() {
            for later in [second, third] {
                mem::take(&mut shores[later]).0.into_iter().for_each(|it| shores[first].step(it));
            }
            if let Some(goal) = goal {
                shores[first] = self.lay(sides[first].start, &shores[first], goal);
            }
            work += shores[first].0.len();
        }
        *steps = steps.saturating_sub(work as u64);
        self.take_pieces(part)
    }

    /// Moves each step of `shore` that is parallel to `goal` inwards, until it has that colour.
    fn lay(&mut self, mut at: Corner, shore: &Shore, goal: Side) -> Shore {
        let mut new = Shore::default();
        for run in shore.0.chunk_by(|a, b| a == b) {
            let heading = run[0];
            let inwards = heading.right();
            let is_done = |&depth: &i32| {
                heading.shape() != goal.heading.shape()
                    || at.moved(inwards, depth).colour(heading) == goal.colour()
            };
            let depth = (0..3).find(is_done).expect("there are three colours");
            let odd = if depth == 2 && run.len() % 3 == 2 { 2 } else { 0 };
            for _ in odd..run.len() {
                self.push(&mut new, &mut at, heading, depth);
            }
            if odd > 0 {
                self.round_square(&mut new, &mut at, heading);
            }
        }
        new
    }

    /// Two steps that move by two would leave four gaps. With a third step, and one back that moves
    /// by one, they leave one. If there is no room for that, pieces first carry the two out of their nook.
    fn round_square(&mut self, new: &mut Shore, at: &mut Corner, heading: Heading) {
        let inwards = heading.right();
        let back = heading.back();
        let mut carried = 0;
        let detour = loop {
            if self.is_clear(at.moved(heading, 2), heading) {
                break vec![(heading, 2), (heading, 2), (heading, 2), (back, 1)];
            } else if self.is_clear(*at, back) {
                break vec![(back, 1), (heading, 2), (heading, 2), (heading, 2)];
            } else if !(0..3)
                .all(|nth| self.is_clear(at.moved(heading, 1).moved(inwards, nth), inwards))
            {
                break vec![(heading, 2), (heading, 2)];
            }
            for _ in 0..3 {
                self.keep(*at, heading, inwards.shape());
                self.keep(at.moved(heading, 1), heading, inwards.shape());
                self.push(new, at, inwards, 0);
                carried += 1;
            }
        };
        detour.iter().for_each(|&(heading, depth)| self.push(new, at, heading, depth));
        (0..carried).for_each(|_| self.push(new, at, heading.left(), 0));
    }

    /// Takes one step, by a way round the `depth` cells on its right.
    fn push(&mut self, new: &mut Shore, at: &mut Corner, heading: Heading, depth: i32) {
        for nth in 0..depth {
            self.keep(at.moved(heading.right(), nth), heading, heading.shape());
            new.step(heading.right());
        }
        new.step(heading);
        (0..depth).for_each(|_| new.step(heading.left()));
        *at = at.moved(heading, 1);
    }

    /// Keeps the cell on the right of a step for this `shape`, if it is bare.
    fn keep(&mut self, from: Corner, heading: Heading, shape: Shape) {
        let [_, right] = from.beside(heading, self.board);
        if let Some(spot) = right.filter(|&spot| self.ground[spot] == Ground::Bare) {
            self.ground[spot] = Ground::Kept(shape);
        }
    }

    fn is_clear(&self, from: Corner, heading: Heading) -> bool {
        let is_bare = |spot: Spot| self.ground[spot] == Ground::Bare;
        from.beside(heading, self.board).into_iter().all(|spot| spot.is_some_and(is_bare))
    }

    /// The last shore has horizontal steps of one colour, so vertical pieces fill what is bare.
    fn take_pieces(&mut self, part: &[Spot]) -> Vec<(Spot, Way)> {
        let shape_on = |ground| match ground {
            Ground::Elsewhere => None,
            Ground::Bare => Some(Shape::Vertical),
            Ground::Kept(shape) => Some(shape),
        };
        let mut pieces = Vec::new();
        for &spot in part {
            let Some(shape) = shape_on(self.ground[spot]) else { continue };
            let way = Way::new(shape, 0);
            let piece = self.board.piece(spot, way);
            if piece.iter().all(|&spot| shape_on(self.ground[spot]) == Some(shape)) {
                piece.iter().for_each(|&spot| self.ground[spot] = Ground::Elsewhere);
                pieces.push((spot, way));
            }
            self.ground[spot] = Ground::Elsewhere;
        }
        pieces
    }
}
