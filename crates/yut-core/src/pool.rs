//! The throws that a team has yet to spend.

use std::fmt;
use std::iter::repeat_n;

use crate::Throw;
use crate::moves::{ThrowBits, throw_bit};

/// The throws that a team holds and has yet to spend: any number of 윷 and 모, and at most one other.
//
// A run of throws ends with its first that is not 윷 or 모, and a new run is earned only by
// spending that throw on a capture. The counts cannot overflow, as a game stores every throw.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pool {
    held: ThrowBits,
    yut: usize,
    mo: usize,
}

impl Pool {
    /// Whether the team holds no throw.
    pub const fn is_empty(&self) -> bool {
        self.held == 0
    }

    /// Whether the team holds `throw`.
    #[inline]
    pub const fn contains(&self, throw: Throw) -> bool {
        self.held & throw_bit(throw) != 0
    }

    /// How many times the team holds `throw`.
    pub const fn count(&self, throw: Throw) -> usize {
        match throw {
            Throw::Yut => self.yut,
            Throw::Mo => self.mo,
            _ => self.contains(throw) as usize,
        }
    }

    /// The throws, with repeats, in the order of [`Throw::ALL`].
    pub fn iter(&self) -> impl Iterator<Item = Throw> + Clone + use<> {
        let pool = *self;
        Throw::ALL.into_iter().flat_map(move |throw| repeat_n(throw, pool.count(throw)))
    }

    #[inline]
    pub(crate) const fn held(&self) -> ThrowBits {
        self.held
    }

    #[inline]
    pub(crate) fn add(&mut self, throw: Throw) {
        self.held |= throw_bit(throw);
        self.yut += usize::from(throw == Throw::Yut);
        self.mo += usize::from(throw == Throw::Mo);
    }

    /// Takes out a throw that the pool holds.
    #[inline]
    pub(crate) fn spend(&mut self, throw: Throw) {
        self.yut -= usize::from(throw == Throw::Yut);
        self.mo -= usize::from(throw == Throw::Mo);
        self.held &= !throw_bit(throw);
        self.held |= throw_bit(Throw::Yut) * u64::from(self.yut > 0);
        self.held |= throw_bit(Throw::Mo) * u64::from(self.mo > 0);
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = Throw::ALL.into_iter().filter(|&throw| self.contains(throw));
        f.debug_map().entries(held.map(|throw| (throw, self.count(throw)))).finish()
    }
}
