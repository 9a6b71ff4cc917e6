//! The foul throw.

use core::fmt;
use core::num::NonZero;

use crate::ChanceError;

/// The chance that a throw is 낙, a foul: a stick has left the mat.
///
/// A nak forfeits that one throw. The team keeps its pool, and any other throw that it is owed.
///
/// ```
/// use yut_core::{Game, Nak, Phase, Rules, Sticks, Throw};
///
/// let rules = Rules { nak: Some(Nak::new(0.05)?), ..Rules::FAMILY };
/// assert_eq!(Sticks::REAL.chance(Throw::Nak, rules), 0.05);
///
/// let mut game = Game::new(rules, 2, 4)?;
/// game.throw(Throw::Mo)?;
/// game.throw(Throw::Nak)?;
/// assert_eq!((game.phase(), game.pool()), (Phase::Move, [Throw::Mo].into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "f64", try_from = "f64"))]
pub struct Nak {
    /// The bits of an `f64`, which unlike the number itself can be compared and hashed.
    bits: NonZero<u64>,
}

impl Nak {
    /// Each throw is a nak with this chance.
    ///
    /// # Errors
    ///
    /// If `chance` is not strictly between 0 and 1.
    pub const fn new(chance: f64) -> Result<Self, ChanceError> {
        match NonZero::new(chance.to_bits()) {
            Some(bits) if chance > 0.0 && chance < 1.0 => Ok(Self { bits }),
            _ => Err(ChanceError(chance)),
        }
    }

    /// The chance that a throw is a nak.
    pub const fn chance(self) -> f64 {
        f64::from_bits(self.bits.get())
    }
}

impl TryFrom<f64> for Nak {
    type Error = ChanceError;

    fn try_from(chance: f64) -> Result<Self, ChanceError> {
        Self::new(chance)
    }
}

impl From<Nak> for f64 {
    fn from(nak: Nak) -> Self {
        nak.chance()
    }
}

impl fmt::Debug for Nak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Nak({})", self.chance())
    }
}
