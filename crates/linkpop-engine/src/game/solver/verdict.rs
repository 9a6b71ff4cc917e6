use alloc::vec::Vec;
use core::fmt;

use crate::Link;

/// The answer of a [`Search`](crate::Search). Needs the feature `game`.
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
