//! How well a player plays.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::search::Stage;

/// How well a [`Player`](crate::Player) plays. It displays as, and parses from, its name in lower
/// case. Every level takes a win that is certain within the turn. The proof of one stops at
/// 900,000 states, which takes a pool of ten throws or more.
///
/// With the feature `serde` it is saved as its name.
///
/// ```
/// use yut_player::Level;
///
/// assert_eq!("casual".parse(), Ok(Level::Casual));
/// assert_eq!(Level::default().to_string(), "best");
/// assert!("expert".parse::<Level>().is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Level {
    /// Overlooks nearly everything. `players::greedy`, which only captures, stacks and runs, beats
    /// it in most games.
    Beginner,
    /// Sees the plain moves, and often errs where it takes thought.
    Casual,
    /// Plans its pool and does not err on purpose, but looks no further.
    Strong,
    /// Also looks some throws ahead, which brings it close to perfect play.
    #[default]
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Strong, Self::Best];

    /// The name in lower case, such as `best`.
    pub const fn name(self) -> &'static str {
        ["beginner", "casual", "strong", "best"][self as usize]
    }

    /// The most by which it misjudges a move's chance when it chooses.
    pub(crate) const fn noise(self) -> f64 {
        [0.9, 0.15, 0.0, 0.0][self as usize]
    }

    pub(crate) const fn stages(self) -> &'static [Stage] {
        match self {
            Self::Best => &[
                Stage { margin: 0.04, effort: 2.0 },
                Stage { margin: 0.012, effort: 12.0 },
                Stage { margin: 0.004, effort: 60.0 },
            ],
            _ => &[],
        }
    }

    /// The effort behind a chance that is shown, however clear the choice is.
    pub(crate) const fn effort_to_show(self) -> f32 {
        if matches!(self, Self::Best) { 12.0 } else { 0.0 }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let is_named = |level: &Self| text.eq_ignore_ascii_case(level.name());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| ParseLevelError(text.into()))
    }
}

/// A text is not the name of a [`Level`], which has an example.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected beginner, casual, strong or best, found {0:?}")]
pub struct ParseLevelError(String);
