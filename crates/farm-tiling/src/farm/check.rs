//! Whether a plan is valid.
//!
//! All the rules come to one: equal letters that touch, inside a field or through a hole, form
//! groups of exactly three. A larger group is two sprinklers that needed different letters, and a
//! smaller one is a piece of a sprinkler. Equal letters across a whole fence do not touch.

use std::fmt;

use super::{Plan, Sprinkler};
use crate::{Cell, Tromino};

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

impl std::error::Error for Violation {}

impl Plan<'_> {
    /// Accepts any valid layout, canonical or not, however many holes it has.
    ///
    /// # Errors
    ///
    /// The first broken rule, taking sprinklers in the order of their first cells.
    pub fn check(&self) -> Result<Score, Violation> {
        self.sprinklers().try_for_each(|sprinkler| sprinkler.map(drop))?;
        Ok(Score { holes: self.holes().count(), allowance: self.farm.hole_allowance() })
    }

    /// The sprinklers in the order of their first cells, and a fault for each cell that is in none.
    pub(super) fn sprinklers(&self) -> impl Iterator<Item = Result<Sprinkler, Violation>> {
        let mut taken = vec![false; self.farm.scarecrows.len() * 25];
        self.cells().enumerate().filter_map(move |(index, cell)| {
            if taken[index] {
                return None;
            }
            let Some(letter) = self.letter(cell) else {
                return (!self.farm.has_scarecrow(cell)).then_some(Err(Violation::Dry(cell)));
            };
            Some(self.group(cell, letter).map(|tromino| {
                let members = tromino.cells().into_iter().filter_map(|cell| self.index(cell));
                members.for_each(|member| taken[member] = true);
                Sprinkler { tromino, letter }
            }))
        })
    }

    /// Gathers the cells with `letter` that are joined to `start`.
    fn group(&self, start: Cell, letter: char) -> Result<Tromino, Violation> {
        let (mut cells, mut found, mut explored) = ([start; 3], 1, 0);
        let mut fenced_off = None;
        while explored < found {
            let from @ Cell { row, col } = cells[explored];
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            for to in [(up, col), (row, left), (row, col + 1), (row + 1, col)].map(Cell::from) {
                if self.letter(to) != Some(letter) || cells.contains(&to) {
                    continue;
                }
                if self.touch(from, to) {
                    *cells.get_mut(found).ok_or(Violation::TooLarge(start))? = to;
                    found += 1;
                } else {
                    fenced_off = fenced_off.or(Some(Violation::NoHole(from)));
                }
            }
            explored += 1;
        }
        Tromino::from_cells(cells).ok_or(fenced_off.unwrap_or(Violation::TooSmall(start)))
    }
}
