//! Which game is solved.

use yut_core::{Rules, Sticks};

use crate::layout::Layout;
use crate::{Error, RULES, side};

/// A game that can be solved: two teams under [`Rules::STATEMENT`], with any sticks.
///
/// ```
/// use yut_core::{Rules, Sticks};
/// use yut_solver::{Error, Variant};
///
/// assert!(Variant::new(Rules::STATEMENT, 4, Sticks::REAL)?.memory() > 4_000_000_000);
/// assert_eq!(Variant::new(Rules::FAMILY, 4, Sticks::REAL), Err(Error::OtherRules));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    pieces: usize,
    sticks: Sticks,
}

impl Variant {
    /// The game with `pieces` pieces a team.
    ///
    /// # Errors
    ///
    /// Unless the rules are the contest's and there are 1 to 4 pieces.
    pub fn new(rules: Rules, pieces: usize, sticks: Sticks) -> Result<Self, Error> {
        if rules != RULES {
            Err(Error::OtherRules)
        } else if !(1..=side::MAX_PIECES).contains(&pieces) {
            Err(Error::Pieces(pieces))
        } else {
            Ok(Self { pieces, sticks })
        }
    }

    /// How many pieces each team has.
    pub fn pieces(self) -> usize {
        self.pieces
    }

    /// The sticks that are thrown.
    pub fn sticks(self) -> Sticks {
        self.sticks
    }

    /// The size of the table in bytes. Solving takes that, and at most 7 MB more for each thread.
    pub fn memory(self) -> u64 {
        self.layout().bytes()
    }

    pub(crate) fn layout(self) -> Layout {
        Layout::new(self.pieces)
    }
}
