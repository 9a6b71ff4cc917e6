//! What a search is given, and what it answers.

use alloc::vec::Vec;
use core::fmt;

use crate::Link;

/// How much work a search may do. It is not time, so a verdict is the same on every machine.
///
/// A unit is about one position of an 8 × 18 deal. A position with more blocks or more matching pairs takes
/// longer, and costs up to 36 units.
///
/// ```
/// # use linkpop_engine::{Board, Budget, Verdict};
/// let board: Board = "AS AS AS BS\nCS CS BS AS".parse()?;
/// assert_eq!(board.solve(Budget(0)), Verdict::Unknown);
/// assert_eq!(board.solve(Budget(100)).pops().len(), 4);
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Budget(pub u64);

/// 3,000,000 units: enough to decide all but about one 8 × 18 deal in 10,000. Most take fewer than 1,000.
impl Default for Budget {
    fn default() -> Self {
        Self(3_000_000)
    }
}

/// The answer of a [`Search`](crate::Search).
///
/// ```
/// # use linkpop_engine::{Board, Budget};
/// let board: Board = "AS BS BS AS".parse()?;
/// let verdict = board.solve(Budget::default());
/// assert_eq!(verdict.to_string(), "cleared");
/// assert_eq!(verdict.pops()[0], board.link((0, 1), (0, 2))?);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Verdict {
    /// These pops, in this order, clear the board.
    Cleared(Vec<Link>),
    /// It is proved that no order of pops clears the board.
    Impossible,
    /// The budget or the memory limit was reached first.
    Unknown,
}

impl Verdict {
    /// The pops that clear the board, or none if there is no known way.
    pub fn pops(&self) -> &[Link] {
        match self {
            Self::Cleared(pops) => pops,
            Self::Impossible | Self::Unknown => &[],
        }
    }
}

/// `cleared`, `impossible` or `unknown`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cleared(_) => "cleared",
            Self::Impossible => "impossible",
            Self::Unknown => "unknown",
        })
    }
}
