//! What the check of a plan can say.

use core::fmt;

use crate::Cell;

/// How a valid plan fares.
///
/// ```
/// let score = farm_tiling::Score { holes: 2, allowance: 4 };
/// assert_eq!(score.to_string(), "2 holes, within the allowance of 4");
/// ```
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
///
/// ```
/// use farm_tiling::{Cell, Farm, Plan};
///
/// let violation = Plan::new(&Farm::new(1, 3, [])?).check().unwrap_err();
/// assert_eq!(violation.cell(), Cell::new(0, 0));
/// assert_eq!(violation.to_string(), "cell (0, 0) is not watered");
/// # Ok::<(), farm_tiling::FarmError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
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
