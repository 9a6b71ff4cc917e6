//! Whether a plan is valid.
//!
//! All the rules come to one: equal letters that touch, inside a field or through a hole, form
//! groups of exactly three. A larger group is two sprinklers that needed different letters, and a
//! smaller one is a piece of a sprinkler. Equal letters across a whole fence do not touch.

use alloc::vec;

use arrayvec::ArrayVec;

use super::plan::{Neighbour, Plan};
use super::verdict::{Score, Violation};
use crate::farm::field::Side;
use crate::{Shape, Sprinkler, Tromino};

impl Plan<'_> {
    /// Accepts any valid layout, canonical or not, however many holes it has. [`Plan`] has an
    /// example.
    ///
    /// # Errors
    ///
    /// The first broken rule, taking sprinklers in the order of their first cells.
    pub fn check(&self) -> Result<Score, Violation> {
        self.sprinklers().try_for_each(|sprinkler| sprinkler.map(drop))?;
        Ok(Score { holes: self.hole_count, allowance: self.farm.hole_allowance() })
    }

    /// The sprinklers in the order of their first cells, and a fault for each cell that is in none.
    pub(in crate::farm) fn sprinklers(&self) -> impl Iterator<Item = Result<Sprinkler, Violation>> {
        let mut taken = vec![false; self.places()];
        self.cells().filter_map(move |(cell, at)| {
            if taken[at] {
                return None;
            }
            let Some(letter) = self.letter(at) else {
                return (!self.farm.has_scarecrow(cell)).then_some(Err(Violation::Dry(cell)));
            };
            Some(self.group(at).map(|shape| {
                shape.steps(self.stride).into_iter().for_each(|step| taken[at + step] = true);
                Sprinkler { tromino: Tromino::on_grid(cell, shape), letter }
            }))
        })
    }

    /// The shape of the equal letters that are joined to the cell at `start`, by a flood fill.
    fn group(&self, start: usize) -> Result<Shape, Violation> {
        let mut members = ArrayVec::<usize, 3>::new();
        members.push(start);
        let mut explored = 0;
        while let Some(&member) = members.get(explored) {
            for side in Side::ALL {
                let next = self.neighbour(member, side);
                if next.same_letter && !next.fenced_off && !members.contains(&next.at) {
                    members.try_push(next.at).map_err(|_| Violation::TooLarge(self.cell(start)))?;
                }
            }
            explored += 1;
        }
        let [_, a, b] = members[..] else { return Err(self.too_small(&members)) };
        let steps = [0, a.min(b) - start, a.max(b) - start];
        let shape = Shape::ALL.into_iter().find(|shape| shape.steps(self.stride) == steps);
        Ok(shape.expect("three joined cells are a tromino, and are met at the first of them"))
    }

    fn too_small(&self, members: &[usize]) -> Violation {
        let goes_on = |next: Neighbour| next.same_letter && next.fenced_off;
        let cut =
            |&&at: &&usize| Side::ALL.into_iter().any(|side| goes_on(self.neighbour(at, side)));
        match members.iter().find(cut) {
            Some(&at) => Violation::NoHole(self.cell(at)),
            None => Violation::TooSmall(self.cell(members[0])),
        }
    }
}
