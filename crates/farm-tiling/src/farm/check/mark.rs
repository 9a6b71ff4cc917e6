//! What a plan says about one cell, in a byte.

/// The cell's letter, from 1, and three flags.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Mark(pub(super) u8);

impl Mark {
    pub(super) const LETTER: u8 = 0b1_1111;
    /// A fence with no hole.
    pub(super) const FENCE_RIGHT: u8 = 1 << 5;
    pub(super) const FENCE_BELOW: u8 = 1 << 6;
    /// A scarecrow, or the margin.
    pub(super) const BLOCKED: u8 = 1 << 7;

    /// Whether any of `bits` is set.
    #[inline]
    pub(super) fn has(self, bits: u8) -> bool {
        self.0 & bits != 0
    }

    #[inline]
    pub(super) fn has_letter_of(self, other: Self) -> bool {
        (self.0 ^ other.0) & Self::LETTER == 0
    }
}
