//! What a search is given, and what it answers.

use alloc::vec::Vec;
use core::fmt;

use crate::Link;

/// How many positions a search may visit. It counts work rather than time, so a verdict is the same on
/// every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Budget(pub u64);

/// 100,000 positions: enough to decide nearly every deal.
impl Default for Budget {
    fn default() -> Self {
        Self(100_000)
    }
}

/// The answer of a [`Search`](crate::Search).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Verdict {
    /// These pops, in this order, clear the board.
    Cleared(Vec<Link>),
    /// It is proved that no order of pops clears the board.
    Impossible,
    /// The budget ran out first.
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
