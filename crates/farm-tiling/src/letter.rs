//! The lettering rule: each piece takes the earliest letter that no neighbour has.

use core::num::NonZeroU8;

/// One of `a` to `z`, as its ASCII code, so that an `Option<Letter>` is one byte too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Letter(NonZeroU8);

impl Letter {
    /// The rule never gets past `i`, because a tromino has at most eight neighbours.
    pub(crate) const NEEDED: usize = 9;

    /// The letter at `index` in the alphabet, from 0.
    pub(crate) const fn nth(index: usize) -> Self {
        Self(NonZeroU8::new(b'a').unwrap().saturating_add(index as u8))
    }

    pub(crate) const fn index(self) -> usize {
        (self.ascii() - b'a') as usize
    }

    pub(crate) const fn ascii(self) -> u8 {
        self.0.get()
    }

    /// The earliest letter that is not among `taken`.
    #[inline]
    pub(crate) fn earliest_not_in(taken: impl IntoIterator<Item = Self>) -> Self {
        let taken = taken.into_iter().fold(0_u32, |set, letter| set | 1 << letter.index());
        Self::nth(taken.trailing_ones() as usize)
    }
}
