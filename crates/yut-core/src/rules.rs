//! House rules.

use core::fmt;
use core::num::NonZero;

use crate::{ChanceError, MoveError, Throw};

/// The points on which households differ. The default is [`STATEMENT`](Self::STATEMENT).
///
/// ```
/// use yut_core::{Finishing, Rules, Shortcuts, Throws};
///
/// let ours = Rules { finishing: Finishing::ReachHome, ..Rules::FAMILY };
/// assert_eq!((ours.throws, ours.shortcuts), (Throws::Pooled, Shortcuts::Optional));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// When a throw is spent.
    pub throws: Throws,
    /// Whether a piece on a fork has a choice.
    pub shortcuts: Shortcuts,
    /// Whether the marked stick alone flat side up moves a piece one step back.
    pub back_do: bool,
    /// What takes a piece off the board.
    pub finishing: Finishing,
    /// Whether a throw can be a foul, and how often.
    pub nak: Option<Nak>,
    /// Whether a capture made with 윷 or 모 earns a throw, on top of the one for the 윷 or 모.
    pub double_bonus: bool,
}

impl Rules {
    /// The contest's rules: throws played as thrown, forced shortcuts, no back-do, pass home.
    pub const STATEMENT: Self = Self {
        throws: Throws::AsThrown,
        shortcuts: Shortcuts::Forced,
        back_do: false,
        finishing: Finishing::PassHome,
        nak: None,
        double_bonus: false,
    };

    /// The common family game: pooled throws, optional shortcuts, back-do, pass home.
    pub const FAMILY: Self = Self {
        throws: Throws::Pooled,
        shortcuts: Shortcuts::Optional,
        back_do: true,
        ..Self::STATEMENT
    };

    /// Checks that these rules have `throw`.
    ///
    /// ```
    /// use yut_core::{MoveError, Rules, Throw};
    ///
    /// assert_eq!(Rules::FAMILY.allow(Throw::Nak), Err(MoveError::NakIsOff));
    /// ```
    ///
    /// # Errors
    ///
    /// If it is a back-do or a nak, and they have none.
    #[inline]
    pub const fn allow(&self, throw: Throw) -> Result<(), MoveError> {
        if !self.back_do && matches!(throw, Throw::BackDo) {
            Err(MoveError::BackDoIsOff)
        } else if self.nak.is_none() && matches!(throw, Throw::Nak) {
            Err(MoveError::NakIsOff)
        } else {
            Ok(())
        }
    }

    /// The sixteen combinations of `throws`, `shortcuts`, `back_do` and `finishing`, starting with
    /// the contest's rules. None has nak or the double bonus.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(|choices: usize| Self {
            throws: [Throws::AsThrown, Throws::Pooled][choices & 1],
            shortcuts: [Shortcuts::Forced, Shortcuts::Optional][choices >> 1 & 1],
            back_do: choices >> 2 & 1 == 1,
            finishing: [Finishing::PassHome, Finishing::ReachHome][choices >> 3],
            ..Self::STATEMENT
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STATEMENT
    }
}

/// When a throw is spent. [`Rules`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Throws {
    /// Each throw is played before the next is thrown.
    AsThrown,
    /// A team throws for as long as it may, then spends its throws in any order.
    Pooled,
}

/// Whether a piece that rests on 앞밭, 뒷밭 or 방 has a choice. [`Rules`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Shortcuts {
    /// It goes the short way.
    Forced,
    /// It goes either [`Way`](crate::Way).
    Optional,
}

/// What takes a piece off the board. [`Rules`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Finishing {
    /// It must go at least one step past home. On home it can still be captured.
    PassHome,
    /// Reaching home is enough.
    ReachHome,
}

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
