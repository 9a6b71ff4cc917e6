//! What is due next.

use core::fmt;

use crate::Team;

/// What a game is waiting for.
///
/// ```
/// use yut_core::{Game, Phase, Rules, Team};
///
/// assert_eq!(Game::new(Rules::FAMILY, 2, 4)?.phase().to_string(), "throw");
/// assert_eq!("won by a".parse(), Ok(Phase::Won(Team::Second)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[repr(u8)]
pub enum Phase {
    /// The team whose turn it is has to throw.
    Throw,
    /// The team whose turn it is has to move, and has at least one legal move.
    Move,
    /// The game is over, and this team has won.
    Won(Team),
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw => f.write_str("throw"),
            Self::Move => f.write_str("move"),
            Self::Won(team) => write!(f, "won by {team}"),
        }
    }
}
