use core::fmt;
use core::str::FromStr;

use crate::ParseError;

/// Whether a game can go on. Its text is its name in lower case.
///
/// ```
/// # use linkpop_engine::{Board, Status};
/// assert_eq!("AS BS\nBS AS".parse::<Board>()?.status(), Status::Stuck);
/// assert_eq!(".. ##".parse::<Board>()?.status().to_string(), "cleared");
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Status {
    /// At least one pair can be popped.
    Playing,
    /// Blocks are left, but no pair can be linked.
    Stuck,
    /// No block is left.
    Cleared,
}

impl Status {
    const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Stuck => "stuck",
            Self::Cleared => "cleared",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Status {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let status =
            [Self::Playing, Self::Stuck, Self::Cleared].into_iter().find(|s| s.name() == text);
        status.ok_or_else(|| ParseError::new("playing, stuck or cleared", text))
    }
}
