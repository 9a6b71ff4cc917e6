//! Whether a plan is valid.
//!
//! All the rules come to one: equal letters that touch, inside a field or through a hole, form
//! groups of exactly three. A larger group is two sprinklers that needed different letters, and a
//! smaller one is a piece of a sprinkler. Equal letters across a whole fence do not touch.

use arrayvec::ArrayVec;

use super::mark::Mark;
use super::plan::{Neighbour, Plan};
use super::verdict::{Score, Violation};
use super::walks::first_suspect;
use crate::farm::field::Side;
#[cfg(feature = "svg")]
use crate::{Shape, Sprinkler, Tromino};

impl Plan<'_> {
    /// Accepts any valid layout, canonical or not, however many holes it has. [`Plan`] has an
    /// example.
    ///
    /// # Errors
    ///
    /// The first broken rule, taking sprinklers in the order of their first cells.
    pub fn check(&self) -> Result<Score, Violation> {
        if let Some(suspect) = first_suspect(&self.marks, self.stride) {
            // The first wrong group starts on the suspect or next to it.
            (suspect - self.stride..=suspect)
                .filter(|&at| !self.marks[at].has(Mark::BLOCKED))
                .try_for_each(|at| self.group(at).map(drop))?;
        }
        Ok(Score { holes: self.hole_count, allowance: self.farm.hole_allowance() })
    }

    /// The valid sprinklers, in the order of their first cells.
    #[cfg(feature = "svg")]
    pub(in crate::farm) fn sprinklers(&self) -> impl Iterator<Item = Sprinkler> {
        let mut taken = alloc::vec![false; self.marks.len()];
        (0..self.marks.len()).filter_map(move |at| {
            let letter = self.letter(at).filter(|_| !taken[at])?;
            let members @ [_, a, b] = self.group(at).ok()?;
            members.into_iter().for_each(|member| taken[member] = true);
            let steps = [0, a.min(b) - at, a.max(b) - at];
            let shape = Shape::ALL.into_iter().find(|shape| shape.steps(self.stride) == steps)?;
            Some(Sprinkler { tromino: Tromino::on_grid(self.cell(at), shape), letter })
        })
    }

    /// The three equal letters that are joined to the cell at `start`, by a flood fill.
    fn group(&self, start: usize) -> Result<[usize; 3], Violation> {
        self.letter(start).ok_or_else(|| Violation::Dry(self.cell(start)))?;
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
        members.into_inner().map_err(|members| self.too_small(&members))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Farm};

    /// The farm is tall enough for the walks to be counted in two bands.
    #[test]
    fn the_fault_named_is_that_of_the_first_cell_with_one() {
        let farm = Farm::new(8, 2, [Cell::new(31, 4)]).unwrap();
        let layout = farm.layout();
        let mut valid = Plan::new(&farm);
        layout.holes().for_each(|hole| valid.drill(hole).unwrap());
        let mut cells = alloc::vec::Vec::new();
        for sprinkler in layout.sprinklers() {
            for cell in sprinkler.tromino.cells() {
                valid.water(cell, sprinkler.letter).unwrap();
                cells.push(cell);
            }
        }
        cells.sort();
        for &changed in &cells {
            for letter in 'a'..='f' {
                let mut plan = valid.clone();
                plan.water(changed, letter).unwrap();
                let first = cells.iter().find_map(|&cell| plan.group(plan.place(cell)).err());
                assert_eq!(plan.check().err(), first, "{plan:?}");
            }
        }
    }
}
