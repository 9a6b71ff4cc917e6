//! The entries of a game's history.

use core::fmt;

use crate::{GameError, Move, Outcome, State, Throw};

/// A throw or a move. Its text is that of the one or the other.
///
/// ```
/// use yut_core::{Action, Throw};
///
/// assert_eq!("gae".parse(), Ok(Action::Throw(Throw::Gae)));
/// assert_eq!("A gae".parse::<Action>()?.to_string(), "A gae");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Action {
    /// The sticks were thrown.
    Throw(Throw),
    /// A throw was spent.
    Move(Move),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw(throw) => throw.fmt(f),
            Self::Move(played) => played.fmt(f),
        }
    }
}

/// An action, with all that it did. [`Game::steps`](crate::Game::steps) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The game before it. Its turn is the team that acted.
    pub before: State,
    /// The throw or the move.
    pub action: Action,
    /// What the move did, or `None` for a throw.
    pub outcome: Option<Outcome>,
    /// The game after it.
    pub after: State,
}

impl Step {
    pub(crate) fn take(before: State, action: Action) -> Result<Self, GameError> {
        let mut after = before;
        let outcome = match action {
            Action::Throw(throw) => after.throw(throw).map(|()| None)?,
            Action::Move(played) => Some(after.play(played)?),
        };
        Ok(Self { before, action, outcome, after })
    }
}
