//! The lettering rule: each piece takes the earliest letter that no neighbour has.

/// One of `a` to `z`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Letter(u8);

impl Letter {
    /// The rule never gets past `i`, because a tromino has at most eight neighbours.
    pub(crate) const NEEDED: usize = 9;

    /// The letter at `index` in the alphabet, from 0.
    pub(crate) const fn nth(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn ascii(self) -> u8 {
        b'a' + self.0
    }

    /// The earliest letter that is not among `taken`.
    #[inline]
    pub(crate) fn earliest_not_in(taken: impl IntoIterator<Item = Self>) -> Self {
        let taken = taken.into_iter().fold(0_u32, |set, letter| set | 1 << letter.0);
        Self(taken.trailing_ones() as u8)
    }
}
