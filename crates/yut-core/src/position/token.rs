//! One piece's place and whole route so far, in one byte.
//!
//! A back-do retraces the route that a piece came by, however far. But routes join at only three
//! stations, and no route visits one twice, so three bits tell all routes apart:
//!
//! ```text
//!     7           6           5          4 3 2 1 0
//!   entered     entered     entered      station 0–28, or
//!   home from   쩔밭 from   방 from      waiting, finished, absent
//!   안찌        속모        뒷모개
//! ```
//!
//! Stepping into a junction by its side way sets its bit, and stepping back out clears it, so
//! equal routes are equal bytes.

use crate::board::graph::{ENTRIES, EXITS};
use crate::{Place, Station, Throw, Way};

/// A piece's place and route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Token(pub(crate) u8);

/// The stations that have a side way in, in the order in which a route meets them.
const JUNCTIONS: [Station; 3] = [Station::Bang, Station::Jjeolbat, Station::Nalbat];

/// The bit that remembers a side entry into `station`, or 0 if it has none.
const fn junction_bit(station: Station) -> u8 {
    match station {
        Station::Bang => 1 << 5,
        Station::Jjeolbat => 1 << 6,
        Station::Nalbat => 1 << 7,
        _ => 0,
    }
}

/// By the low five bits of a token, its place.
const PLACES: [Place; 32] = {
    let mut places = [Place::Finished; 32];
    let mut i = 0;
    while i < Station::COUNT {
        places[i] = Place::At(Station::ALL[i]);
        i += 1;
    }
    places[Token::WAITING.0 as usize] = Place::Waiting;
    places
};

impl Token {
    pub(crate) const PLACE_BITS: u8 = 0x1f;
    pub(crate) const WAITING: Self = Self(29);
    pub(crate) const FINISHED: Self = Self(30);
    /// A piece that a smaller game does not have.
    pub(crate) const ABSENT: Self = Self(31);

    /// A piece that came to `place` by main ways only.
    pub(crate) const fn new(place: Place) -> Self {
        match place {
            Place::Waiting => Self::WAITING,
            Place::At(station) => Self(station as u8),
            Place::Finished => Self::FINISHED,
        }
    }

    pub(crate) const fn at(station: Station) -> Self {
        Self::new(Place::At(station))
    }

    /// A piece at `place`, by each route that leads there.
    pub(crate) fn all_at(place: Place) -> impl Iterator<Item = Self> {
        let tokens = (Self::new(place).0..=u8::MAX).step_by(usize::from(Self::PLACE_BITS) + 1);
        // Retracing a real route uses up all that it remembers.
        tokens.map(Self).filter(|&(mut token)| {
            while token.is_on_board() && token.place() != Place::At(Station::Do) {
                token = token.step(Throw::BackDo, Way::Short, 0);
            }
            token == token.without_route()
        })
    }

    #[inline]
    pub(crate) const fn place(self) -> Place {
        PLACES[self.without_route().0 as usize]
    }

    #[inline]
    pub(crate) const fn is_on_board(self) -> bool {
        self.without_route().0 < Station::COUNT as u8
    }

    #[inline]
    pub(crate) const fn without_route(self) -> Self {
        Self(self.0 & Self::PLACE_BITS)
    }

    /// The stations from which the route entered a junction by its side way.
    pub(crate) fn side_entries(self) -> impl Iterator<Item = Station> {
        let entered = move |junction: &Station| self.0 & junction_bit(*junction) != 0;
        JUNCTIONS.into_iter().filter(entered).map(|junction| ENTRIES[junction.index()].side)
    }

    /// The next step of a move that has `taken` steps behind it.
    pub(crate) const fn step(self, throw: Throw, way: Way, taken: u8) -> Self {
        let route = self.0 & !Self::PLACE_BITS;
        match (self.place(), throw) {
            (Place::At(here), Throw::BackDo) => {
                let bit = junction_bit(here);
                Self(ENTRIES[here.index()].pick(route & bit != 0) as u8 | route & !bit)
            }
            (Place::Finished, _) | (Place::Waiting, Throw::BackDo) => self,
            (Place::Waiting, _) => Self::at(Station::Do),
            (Place::At(Station::HOME), _) => Self::FINISHED,
            (Place::At(here), _) => {
                // Only a piece at rest turns. One passing through stays on its line.
                let by_side = match taken {
                    0 => matches!(way, Way::Short),
                    _ => route & junction_bit(here) != 0,
                };
                let next = EXITS[here.index()].pick(by_side);
                let side_entry = ENTRIES[next.index()].side.index() == here.index();
                Self(next as u8 | route | if side_entry { junction_bit(next) } else { 0 })
            }
        }
    }
}
