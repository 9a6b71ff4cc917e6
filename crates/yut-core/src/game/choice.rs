//! A move with a verdict on it.

use core::fmt;

use crate::Outcome;

/// A legal move and how good it is, as `yut-solver` and `yut-player` rank them. It displays as one
/// line, and is saved as its outcome with one more key, `chance`, in a format that has keys.
///
/// ```
/// use yut_core::{Choice, Move, Position, Rules, Team, Throw};
///
/// let mut position = Position::START;
/// let outcome = position.play(Move::new(Team::First.pieces()[0], Throw::Do), Rules::STATEMENT)?;
/// assert_eq!(Choice { outcome, chance: 0.48 }.to_string(), "0.4800  A do: waiting → 도");
/// # Ok::<(), yut_core::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice {
    /// The chance that the team which plays it wins.
    pub chance: f64,
    /// The move and what it does.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub outcome: Outcome,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.4}  {}", self.chance, self.outcome)
    }
}
