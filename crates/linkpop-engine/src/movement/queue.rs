//! The event queue: the blocks that are due to be visited, in the order in which the rounds reach them.
//!
//! Only a handful are due at once. A turn in this round nearly always comes before all the others, and
//! one in the next round after them, so a sorted list that is open at both ends beats a heap.

use arrayvec::ArrayVec;

use crate::grid::spot::{AREA, SIDE, Spot};
use crate::{Heading, Size};

/// The moment at which a round visits a spot: the number of visits that come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn(u32);

impl Turn {
    #[inline(always)]
    pub(crate) const fn in_first_round(spot: Spot) -> Self {
        Self(spot.index() as u32)
    }

    #[inline(always)]
    pub(crate) const fn round(self) -> usize {
        self.0 as usize / AREA
    }

    #[inline(always)]
    pub(crate) const fn spot(self) -> Spot {
        Spot::from_index(self.0)
    }

    /// The next visit, in this round or the following one, to the spot that heads into this one.
    #[inline(always)]
    pub(crate) const fn next_behind(self, heading: Heading) -> Self {
        Self(self.0 + (-heading.stride()).rem_euclid(AREA as i32) as u32)
    }

    /// The following round's visit to the spot that this one heads into.
    #[inline(always)]
    pub(crate) const fn next_round_ahead(self, heading: Heading) -> Self {
        Self(self.0.wrapping_add_signed(AREA as i32 + heading.stride()))
    }
}

/// Room for a turn for each block. Only a block less than a row ahead can be listed a second time.
pub(crate) type Turns = ArrayVec<Turn, { Size::MAX_AREA + SIDE }>;

/// The list is borrowed so that `taken` can stay in a register.
pub(crate) struct Queue<'a> {
    turns: &'a mut Turns,
    /// How many turns at the front of the list are over.
    taken: usize,
}

impl<'a> Queue<'a> {
    #[inline(always)]
    pub(crate) fn new(turns: &'a mut Turns) -> Self {
        Self { turns, taken: 0 }
    }

    #[inline(always)]
    pub(crate) fn take(&mut self) -> Option<Turn> {
        let turn = *self.turns.get(self.taken)?;
        self.taken += 1;
        Some(turn)
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.taken == self.turns.len()
    }

    /// Adds a turn that is probably the last.
    #[inline(always)]
    pub(crate) fn add(&mut self, turn: Turn) {
        if self.turns.is_full() {
            self.turns.drain(..core::mem::take(&mut self.taken));
        }
        let mut at = self.turns.len();
        self.turns.push(turn);
        while at > self.taken && self.turns[at - 1] > turn {
            self.turns[at] = self.turns[at - 1];
            at -= 1;
            self.turns[at] = turn;
        }
    }

    /// Adds a turn that is probably the first.
    #[inline(always)]
    pub(crate) fn add_soon(&mut self, turn: Turn) {
        if self.taken > 0 && self.turns.get(self.taken).is_none_or(|&first| turn < first) {
            self.taken -= 1;
            self.turns[self.taken] = turn;
        } else {
            self.add(turn);
        }
    }
}
