//! Whether a plan is valid.
//!
//! All the rules come to one: equal letters that touch, inside a field or through a hole, form
//! groups of exactly three. A larger group is two sprinklers that needed different letters, and a
//! smaller one is a piece of a sprinkler. Equal letters across a whole fence do not touch.

use alloc::vec;
use core::fmt;

use super::field::Side;
use super::plan::Neighbour;
use super::{Plan, Sprinkler};
use crate::{Cell, Shape, Tromino};

/// How a valid plan fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// The holes drilled, used or not.
    pub holes: usize,
    /// The most holes that earned full marks in the original contest.
    pub allowance: usize,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { holes, allowance } = self;
        let plural = if *holes == 1 { "" } else { "s" };
        let verdict = if holes <= allowance { "within" } else { "over" };
        write!(f, "{holes} hole{plural}, {verdict} the allowance of {allowance}")
    }
}

/// A rule that a plan breaks, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Violation {
    /// The cell is not on the farm.
    Outside(Cell),
    /// The cell was given a character that is not `a` to `z`.
    NotALetter(Cell),
    /// A scarecrow was given a letter.
    OnScarecrow(Cell),
    /// A hole was drilled beside this cell, where there is no fence.
    NoFence(Cell),
    /// The cell has no letter and no scarecrow.
    Dry(Cell),
    /// The cell's group of equal letters has only one or two cells.
    TooSmall(Cell),
    /// The cell's group is too small, and its letter goes on across a fence with no hole.
    NoHole(Cell),
    /// The cell's group of equal letters has more than three cells.
    TooLarge(Cell),
}

impl Violation {
    /// The cell at fault.
    pub fn cell(self) -> Cell {
        self.parts().0
    }

    fn parts(self) -> (Cell, &'static str) {
        match self {
            Self::Outside(cell) => (cell, "is outside the farm"),
            Self::NotALetter(cell) => (cell, "needs a letter from a to z"),
            Self::OnScarecrow(cell) => (cell, "has a scarecrow, which must not be watered"),
            Self::NoFence(cell) => (cell, "has no fence on that side to drill"),
            Self::Dry(cell) => (cell, "is not watered"),
            Self::TooSmall(cell) => (cell, "belongs to a sprinkler of fewer than 3 cells"),
            Self::NoHole(cell) => {
                (cell, "belongs to a sprinkler that a fence with no hole cuts short of 3 cells")
            }
            Self::TooLarge(cell) => (
                cell,
                "is one of more than 3 joined cells with the same letter: sprinklers that touch \
                 need different letters",
            ),
        }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cell, fault) = self.parts();
        write!(f, "cell {cell} {fault}")
    }
}

impl core::error::Error for Violation {}

impl Plan<'_> {
    /// Accepts any valid layout, canonical or not, however many holes it has.
    ///
    /// # Errors
    ///
    /// The first broken rule, taking sprinklers in the order of their first cells.
    pub fn check(&self) -> Result<Score, Violation> {
        self.sprinklers().try_for_each(|sprinkler| sprinkler.map(drop))?;
        Ok(Score { holes: self.hole_count, allowance: self.farm.hole_allowance() })
    }

    /// The sprinklers in the order of their first cells, and a fault for each cell that is in none.
    pub(super) fn sprinklers(&self) -> impl Iterator<Item = Result<Sprinkler, Violation>> {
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

    /// The shape of the equal letters that are joined to the cell at `start`.
    #[inline]
    fn group(&self, start: usize) -> Result<Shape, Violation> {
        // Letters are unpredictable, so each neighbour is written down and only then counted or
        // not, with no branch.
        let (mut members, mut found) = ([start; 8], 1);
        for explored in 0..3 {
            let (from, known) =
                (members[explored], [members[0], members[explored.saturating_sub(1)]]);
            for side in Side::ALL {
                let next = self.neighbour(from, side);
                let is_new = (next.at != known[0]) & (next.at != known[1]);
                members[found] = next.at;
                found += usize::from(next.same_letter & !next.fenced_off & is_new);
            }
            if found > 3 {
                return Err(Violation::TooLarge(self.cell(start)));
            }
            if found == explored + 1 && found < 3 {
                return Err(self.too_small(&members[..found]));
            }
        }
        let [_, a, b, ..] = members;
        let steps = [0, a.min(b) - start, a.max(b) - start];
        let shape = Shape::ALL.into_iter().find(|shape| shape.steps(self.stride) == steps);
        Ok(shape.expect("three joined cells are a tromino, and are met at the first of them"))
    }

    #[cold]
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
