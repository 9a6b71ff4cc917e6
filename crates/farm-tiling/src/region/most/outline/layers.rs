//! Turns a dissection into a cover, by laying pieces along the outline from the outside in.
//!
//! Each stretch of the outline has a *boundary*: a path, behind which all is covered. A rectangle
//! joins three boundaries, and a layer of pieces then brings all their vertical steps to one colour,
//! or all their horizontal ones. Those steps come in threes, but for a few that leave the rectangle's
//! waste.
//!
//! ```text
//! # # # # #        # # # # #
//! # # #            # # # .         the boundary's vertical steps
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
use super::polygon::{Corner, Heading, Side};
use crate::Shape;
use crate::lcg::Lcg;
use crate::region::board::{Board, Spot, Way};
use crate::region::budget::Budget;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mark {
    #[default]
    Elsewhere,
    Free,
    /// For a piece of this shape.
    Reserved(Shape),
}

/// Steps from the start of a side.
#[derive(Debug, Default)]
struct Boundary(Vec<Heading>);

impl Boundary {
    fn step(&mut self, heading: Heading) {
        if self.0.pop_if(|last| *last == heading.back()).is_none() {
            self.0.push(heading);
        }
    }
}

#[derive(Debug)]
pub(super) struct Layers<'a> {
    board: &'a Board,
    marks: Vec<Mark>,
}

impl<'a> Layers<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, marks: board.array() }
    }

    /// Pieces on `part`, which is in reading order, after a random one of its best `dissections`.
    pub(super) fn cover(
        &mut self,
        part: &[Spot],
        dissections: &Dissections<'_>,
        rng: &mut Lcg,
        budget: &mut Budget,
    ) -> Vec<(Spot, Way)> {
        part.iter().for_each(|&spot| self.marks[spot] = Mark::Free);
        let sides = dissections.sides;
        let mut boundaries =
            Vec::from_iter(sides.iter().map(|it| Boundary(vec![it.heading; it.len])));
        budget.charge(part.len() as u64);
        for ([first, second, third], goal) in rectangles(dissections, rng).into_iter().rev() {
            for later in [second, third] {
                mem::take(&mut boundaries[later])
                    .0
                    .into_iter()
                    .for_each(|it| boundaries[first].step(it));
            }
            if let Some(goal) = goal {
                boundaries[first] = self.lay(sides[first].start, &boundaries[first], goal);
            }
            // With many sides and long boundaries, this could take quadratic time.
            if budget.spend(boundaries[first].0.len() as u64).is_err() {
                break;
            }
        }
        self.take_pieces(part)
    }

    /// Moves each step of `boundary` that is parallel to `goal` inwards, until it has that colour.
    fn lay(&mut self, mut at: Corner, boundary: &Boundary, goal: Side) -> Boundary {
        let mut new = Boundary::default();
        for run in boundary.0.chunk_by(|a, b| a == b) {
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
                for (heading, depth) in self.detour(at, heading) {
                    self.push(&mut new, &mut at, heading, depth);
                }
            }
        }
        new
    }

    /// The steps, each with its depth, to take for two that move by two. Those would leave four gaps.
    /// With a third step, and one back that moves by one, they leave one, if there is room for that.
    fn detour(&self, at: Corner, heading: Heading) -> Vec<(Heading, i32)> {
        let (forth, back) = ((heading, 2), (heading.back(), 1));
        if self.is_clear(at.moved(heading, 2), heading) {
            vec![forth, forth, forth, back]
        } else if self.is_clear(at, heading.back()) {
            vec![back, forth, forth, forth]
        } else {
            vec![forth, forth]
        }
    }

    /// Takes one step, by a way round the `depth` cells on its right.
    fn push(&mut self, new: &mut Boundary, at: &mut Corner, heading: Heading, depth: i32) {
        for nth in 0..depth {
            self.reserve(at.moved(heading.right(), nth), heading, heading.shape());
            new.step(heading.right());
        }
        new.step(heading);
        (0..depth).for_each(|_| new.step(heading.left()));
        *at = at.moved(heading, 1);
    }

    /// Reserves the cell on the right of a step for this `shape`, if it is free.
    fn reserve(&mut self, from: Corner, heading: Heading, shape: Shape) {
        let [_, right] = from.beside(heading, self.board);
        if let Some(spot) = right.filter(|&spot| self.marks[spot] == Mark::Free) {
            self.marks[spot] = Mark::Reserved(shape);
        }
    }

    fn is_clear(&self, from: Corner, heading: Heading) -> bool {
        let is_free = |spot: Spot| self.marks[spot] == Mark::Free;
        from.beside(heading, self.board).into_iter().all(|spot| spot.is_some_and(is_free))
    }

    /// The last boundary has horizontal steps of one colour, so vertical pieces fill what is free.
    fn take_pieces(&mut self, part: &[Spot]) -> Vec<(Spot, Way)> {
        let shape_on = |mark| match mark {
            Mark::Elsewhere => None,
            Mark::Free => Some(Shape::Vertical),
            Mark::Reserved(shape) => Some(shape),
        };
        let mut pieces = Vec::new();
        for &spot in part {
            let Some(shape) = shape_on(self.marks[spot]) else { continue };
            let way = Way::new(shape, 0);
            let piece = self.board.piece(spot, way);
            if piece.iter().all(|&spot| shape_on(self.marks[spot]) == Some(shape)) {
                piece.iter().for_each(|&spot| self.marks[spot] = Mark::Elsewhere);
                pieces.push((spot, way));
            }
            self.marks[spot] = Mark::Elsewhere;
        }
        pieces
    }
}

/// The first three sides of each rectangle of a random best dissection, from the inside out. With
/// them comes the side whose colour their boundary must be brought to, unless the boundaries that
/// the rectangle joins can have it already.
fn rectangles(dissections: &Dissections<'_>, rng: &mut Lcg) -> Vec<([usize; 3], Option<Side>)> {
    let sides = dissections.sides;
    let mut found = Vec::new();
    let mut stretches = vec![(0, sides.len() - 1, 0)];
    while let Some((first, last, goal)) = stretches.pop() {
        if first + 1 == last {
            continue;
        }
        let [second, third] = dissections.split(first, last, rng);
        let (facing, between) = if goal == first { (third, second) } else { (second, third) };
        let is_flat = sides[facing].colour() == sides[goal].colour();
        let middle = if is_flat { facing } else { between };
        let [before, after] = match (is_flat, goal == first) {
            (true, true) => [first, third],
            (true, false) => [second, last],
            (false, _) => [first, last],
        };
        stretches.extend([(first, second, before), (second, third, middle), (third, last, after)]);
        found.push(([first, second, third], (!is_flat).then_some(sides[goal])));
    }
    found
}
