//! House rules.

/// The points on which households differ. The default is [`STATEMENT`](Self::STATEMENT).
///
/// ```
/// use yut_core::{Finishing, Rules};
///
/// let ours = Rules { finishing: Finishing::ReachHome, ..Rules::FAMILY };
/// assert!(ours.back_do);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    /// When a throw is spent.
    pub throws: Throws,
    /// Whether a piece on a fork has a choice.
    pub shortcuts: Shortcuts,
    /// Whether the marked stick alone flat side up moves a piece one step back.
    pub back_do: bool,
    /// What takes a piece off the board.
    pub finishing: Finishing,
}

impl Rules {
    /// The contest problem: throws played as thrown, forced shortcuts, no back-do, pass home.
    pub const STATEMENT: Self = Self {
        throws: Throws::AsThrown,
        shortcuts: Shortcuts::Forced,
        back_do: false,
        finishing: Finishing::PassHome,
    };

    /// The common family game: pooled throws, optional shortcuts, back-do, pass home.
    pub const FAMILY: Self = Self {
        throws: Throws::Pooled,
        shortcuts: Shortcuts::Optional,
        back_do: true,
        finishing: Finishing::PassHome,
    };

    /// All sixteen combinations, starting with the statement's.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(|choices: usize| Self {
            throws: [Throws::AsThrown, Throws::Pooled][choices & 1],
            shortcuts: [Shortcuts::Forced, Shortcuts::Optional][choices >> 1 & 1],
            back_do: choices >> 2 & 1 == 1,
            finishing: [Finishing::PassHome, Finishing::ReachHome][choices >> 3],
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STATEMENT
    }
}

/// When a throw is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Throws {
    /// Each throw is played before the next is thrown.
    AsThrown,
    /// A team throws for as long as it may, then spends its throws in any order.
    Pooled,
}

/// Whether a piece that rests on 앞밭, 뒷밭 or 방 has a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Shortcuts {
    /// It goes the short way.
    Forced,
    /// It goes either [`Way`](crate::Way).
    Optional,
}

/// What takes a piece off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Finishing {
    /// It must go at least one step past home. On home it can still be captured.
    PassHome,
    /// Reaching home is enough.
    ReachHome,
}
