use core::fmt;

use crate::{Block, Cell};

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
