//! A set of throws, laid out like a list of moves so that it can select from one.

use crate::Throw;

/// A byte for each throw, by index: all ones if the throw is in the set, or else zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ThrowSet(u64);

impl ThrowSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn of(throw: Throw) -> Self {
        Self(0xff << (8 * throw.index()))
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn contains(self, throw: Throw) -> bool {
        self.0 & Self::of(throw).0 != 0
    }

    pub(crate) const fn insert(&mut self, throw: Throw) {
        self.0 |= Self::of(throw).0;
    }

    pub(crate) const fn remove(&mut self, throw: Throw) {
        self.0 &= !Self::of(throw).0;
    }

    /// A byte for each throw as one word, with those of the throws outside the set cleared.
    pub(crate) const fn keep(self, by_throw: [u8; 8]) -> u64 {
        self.0 & u64::from_le_bytes(by_throw)
    }
}
