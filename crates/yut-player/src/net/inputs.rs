//! What the net is told about a moment at which a throw is due.
//!
//! Teams are told apart only by *seat*: seat 0 is about to throw, and seat 1 is next. Finished
//! pieces are left out, so a game of two pieces is the end of a game of four.

use yut_core::{Station, Throw};

/// The amount of a place input that stands for 1.
pub const PLACE_UNIT: f32 = 32.0;

/// The wide layer's rows: the game, the pool, the throws owed, and then each seat's.
pub(super) const POOL: usize = 11;
pub(super) const OWED: usize = POOL + Throw::ALL.len();
pub(super) const FIRST_SEAT: usize = OWED + 1;

/// A seat's rows: four for each station (a stack, its further pieces, its danger, its chance to be
/// joined), then one for each number of waiting and of unfinished pieces.
pub(super) const WAITING_PIECES: usize = 4 * Station::COUNT;
pub(super) const UNFINISHED_PIECES: usize = WAITING_PIECES + 5;
pub(super) const SEAT_ROWS: usize = UNFINISHED_PIECES + 4;

const MOST_PLACES: usize = FIRST_SEAT + 4 * (4 * 4 + 2);

/// The rows of the wide layer.
pub const fn place_rows(teams: usize) -> usize {
    FIRST_SEAT + teams * SEAT_ROWS
}

/// A constant, the pool's steps, and for each seat the turns that it needs alone, their root, the
/// turns that it stands to lose to captures, and those that it stands to gain by stacking.
pub(crate) const TOTALS: usize = 2 + 4 * 4;

/// The inputs for one moment.
#[derive(Clone, Debug)]
pub struct Inputs {
    /// How many seats are taken.
    pub teams: usize,
    places: [(u16, i16); MOST_PLACES],
    places_used: usize,
    pub(super) totals: [f32; TOTALS],
}

impl Inputs {
    pub(super) const fn new(teams: usize) -> Self {
        Self { teams, places: [(0, 0); MOST_PLACES], places_used: 0, totals: [0.0; TOTALS] }
    }

    /// The rows of the wide layer that are in use, each with its amount.
    #[inline]
    pub fn places(&self) -> &[(u16, i16)] {
        &self.places[..self.places_used]
    }

    /// Sums over the pieces, which go to every later layer.
    #[inline]
    pub fn totals(&self) -> &[f32] {
        &self.totals[..2 + 4 * self.teams]
    }

    #[inline(always)]
    pub(super) fn add(&mut self, row: usize, amount: f32) {
        let amount = (amount * PLACE_UNIT + 0.5_f32.copysign(amount)) as i16;
        // An amount of 0 is overwritten by the next, which takes no branch.
        self.places[self.places_used] = (row as u16, amount);
        self.places_used += usize::from(amount != 0);
    }
}
