//! Where a piece is.

use core::fmt;

use crate::Station;
use crate::board::graph::EXITS;

/// Where a piece is. Its text is `waiting`, `finished` or the station's Korean name.
///
/// ```
/// use yut_core::{Place, Station};
///
/// assert_eq!("방".parse(), Ok(Place::At(Station::Bang)));
/// assert_eq!(Place::Finished.station(), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// Not started yet, or captured.
    #[default]
    Waiting,
    /// On the board.
    At(Station),
    /// Off the board for good.
    Finished,
}

impl Place {
    /// The station, if the piece is on the board.
    pub const fn station(self) -> Option<Station> {
        match self {
            Self::At(station) => Some(station),
            Self::Waiting | Self::Finished => None,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::At(station) => station.korean(),
            Self::Finished => "finished",
        }
    }

    /// The steps from here to past home, by the shortest route.
    ///
    /// A move can raise this, by running past a shortcut.
    ///
    /// ```
    /// use yut_core::{Place, Station};
    ///
    /// assert_eq!(Place::Waiting.steps_left(), 12);
    /// assert_eq!(Place::At(Station::HOME).steps_left(), 1);
    /// ```
    pub const fn steps_left(self) -> u8 {
        match self {
            Self::Waiting => 1 + Self::At(Station::Do).steps_left(),
            Self::At(Station::HOME) => 1,
            Self::At(station) => 1 + Self::At(EXITS[station.index()].side).steps_left(),
            Self::Finished => 0,
        }
    }
}

impl From<Station> for Place {
    fn from(station: Station) -> Self {
        Self::At(station)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
