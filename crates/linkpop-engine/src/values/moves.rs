use core::fmt;
use core::str::FromStr;

use crate::{Block, Cell, ParseError};

/// One block's step to the next cell.
///
/// ```
/// # use linkpop_engine::Board;
/// let step = "AR BS BS".parse::<Board>()?.trace().next().unwrap();
/// assert_eq!(step.rounds[0][0].to_string(), "AR [0, 0] → [0, 1]");
/// # Ok::<(), linkpop_engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The block that moves.
    pub block: Block,
    /// The cell it leaves.
    pub from: Cell,
    /// The cell it enters.
    pub to: Cell,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} → {}", self.block, self.from, self.to)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = || ParseError::new("a move such as `AR [0, 0] → [0, 1]`", text);
        let (block, cells) = text.split_once(' ').ok_or_else(error)?;
        let (from, to) = cells.split_once(" → ").ok_or_else(error)?;
        Ok(Self { block: block.parse()?, from: from.parse()?, to: to.parse()? })
    }
}
