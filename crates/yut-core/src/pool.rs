//! The throws that a team has yet to spend.

use std::fmt;
use std::iter::repeat_n;

use crate::Throw;
use crate::moves::{ThrowBits, throw_bit};

/// The throws that a team holds and has yet to spend. There is no limit on how many.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pool {
    /// By throw. A count cannot overflow, since the game stores every throw in its history.
    counts: [usize; Throw::ALL.len()],
    /// The throws whose count is not 0.
    held: ThrowBits,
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
        self.counts[throw.index()]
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
        self.counts[throw.index()] += 1;
    }

    /// Takes out a throw that the pool holds.
    #[inline]
    pub(crate) fn spend(&mut self, throw: Throw) {
        self.counts[throw.index()] -= 1;
        self.held ^= throw_bit(throw) * u64::from(self.count(throw) == 0);
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = Throw::ALL.into_iter().filter(|&throw| self.contains(throw));
        f.debug_map().entries(held.map(|throw| (throw, self.count(throw)))).finish()
    }
}
