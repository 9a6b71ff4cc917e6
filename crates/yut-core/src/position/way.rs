//! The choice at a fork.

use core::fmt;

/// Which way a piece leaves a fork. It displays as `short` or `long`.
///
/// ```
/// use yut_core::{Position, Rules, Team, Throw, Way};
///
/// let position: Position = "A 앞밭, a waiting".parse()?;
/// let ways = position.moves(Team::First, Throw::Do, Rules::FAMILY).map(|choice| choice.way);
/// assert!(ways.eq([Way::Short, Way::Long]));
/// # Ok::<(), yut_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Way {
    /// The shortest way home. Every move that has no choice goes this way.
    #[default]
    Short,
    /// Along the rim from 앞밭 or 뒷밭, or towards 쩔밭 from 방.
    Long,
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Long { "long" } else { "short" })
    }
}
