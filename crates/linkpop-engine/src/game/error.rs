//! Why a game refuses a plan or a reshuffle.

use thiserror::Error;

use crate::ReplayError;

/// Why [`Game::set_plan`](crate::Game::set_plan), which has an example, refuses a list of pops.
/// Needs the feature `game`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
pub enum PlanError {
    /// One of them is not legal.
    #[error(transparent)]
    Refused(#[from] ReplayError),
    /// They leave this many blocks.
    #[error("expected pops that clear the board, found some that leave {0} blocks")]
    Unfinished(usize),
}

/// Why [`Game::reshuffle`](crate::Game::reshuffle), which has an example, changed nothing. Needs the
/// feature `rand`.
#[cfg(feature = "rand")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
pub enum ReshuffleError {
    /// No block is left.
    #[error("the board is cleared, so there is nothing to reshuffle")]
    Cleared,
    /// It is proved that no arrangement can be cleared: a symbol's count is odd, or walls stop every
    /// order of pops.
    #[error("no arrangement of these blocks on their cells can be cleared")]
    Impossible,
    /// The walls leave so few ways to clear the board that none was found, nor a proof.
    #[error("found no arrangement of these blocks that can be cleared, though there may be one")]
    Undecided,
}
