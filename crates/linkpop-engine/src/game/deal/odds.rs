//! What a survey found.

use core::fmt;

use crate::Share;

/// The result of a [`Survey`](crate::Survey). Needs the feature `rand`.
///
/// ```
/// # use linkpop_engine::{Odds, Verdicts};
/// let solver = Verdicts { cleared: 90, impossible: 9, unknown: 1 };
/// let odds = Odds { games: 100, cleared: 50, solver: Some(solver) };
/// assert_eq!(odds.share().estimate, 0.5);
/// assert_eq!(odds.solver_share().unwrap().estimate, 0.9);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Odds {
    /// The number of deals.
    pub games: u64,
    /// How many of them the judge's strategy cleared.
    pub cleared: u64,
    /// What the solver made of the same deals, if it was asked.
    pub solver: Option<Verdicts>,
}

/// How many deals got each [`Verdict`](crate::Verdict). Needs the feature `rand`.
///
/// ```
/// # use linkpop_engine::Verdicts;
/// let verdicts = Verdicts { cleared: 90, impossible: 9, unknown: 1 };
/// assert_eq!(verdicts.to_string(), "90 cleared, 9 impossible, 1 unknown");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdicts {
    /// Includes those that the judge's strategy cleared.
    pub cleared: u64,
    /// Proved to have no solution.
    pub impossible: u64,
    /// Undecided within the budget.
    pub unknown: u64,
}

impl fmt::Display for Verdicts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cleared, impossible, unknown } = self;
        write!(f, "{cleared} cleared, {impossible} impossible, {unknown} unknown")
    }
}

impl Odds {
    /// The share of deals that the judge's strategy clears.
    pub fn share(&self) -> Share {
        Share::wilson(self.cleared, self.games)
    }

    /// The share of deals that the solver clears, if it was asked. Unknown deals are not in it.
    pub fn solver_share(&self) -> Option<Share> {
        Some(Share::wilson(self.solver?.cleared, self.games))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            cleared: self.cleared + other.cleared,
            solver: self.solver.zip(other.solver).map(|(a, b)| Verdicts {
                cleared: a.cleared + b.cleared,
                impossible: a.impossible + b.impossible,
                unknown: a.unknown + b.unknown,
            }),
        }
    }
}
