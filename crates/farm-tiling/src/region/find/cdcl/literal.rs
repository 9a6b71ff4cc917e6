//! Literals. There is one variable for each piece, which is true if the piece is used.

use core::ops::Not;

/// A piece's index in an [`ExactCover`](super::ExactCover).
pub(crate) type Piece = usize;

/// That a piece is used, or with `!` that it is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Literal(pub(super) u32);

impl Literal {
    pub(super) fn used(piece: Piece) -> Self {
        Self(2 * piece as u32)
    }

    pub(super) fn piece(self) -> Piece {
        self.index() / 2
    }

    pub(super) fn is_used(self) -> bool {
        self.0.is_multiple_of(2)
    }

    /// Its place in an array with two entries for each piece.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
