//! Sixteen tokens side by side in one integer, compared and replaced all at once.
//!
//! Stacking and capture both ask "who is on this station?". With a byte per piece that takes a few
//! arithmetic instructions and no branch:
//!
//! ```text
//!   places      07 1d 07 04 …
//!   xor 07      00 1a 00 03 …    zero where the place matches
//!   80 minus    80 66 80 7d …    only a zero keeps the top bit
//! ```

use std::ops::{BitAnd, BitOr, Not};

use crate::token::Token;
use crate::{Piece, PieceSet, Team};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lanes(u128);

/// Some of the lanes, each marked by its top bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Marks(u128);

const TOP_BITS: u128 = splat(0x80);

const fn splat(byte: u8) -> u128 {
    let half = byte as u64 * 0x0101_0101_0101_0101;
    (half as u128) << 64 | half as u128
}

impl Lanes {
    pub(crate) const fn new(bytes: [u8; 16]) -> Self {
        Self(u128::from_le_bytes(bytes))
    }

    #[inline]
    pub(crate) fn get(self, piece: Piece) -> Token {
        Token(self.0.to_le_bytes()[piece.index()])
    }

    #[inline]
    pub(crate) fn of_team(self, team: Team) -> [Token; 4] {
        ((self.0 >> (32 * team.index())) as u32).to_le_bytes().map(Token)
    }

    /// The lanes at the same place as `token`, by whatever route.
    #[inline]
    pub(crate) fn find(self, token: Token) -> Marks {
        let differences = (self.0 ^ splat(token.0)) & splat(Token::PLACE_BITS);
        Marks((TOP_BITS - differences) & TOP_BITS)
    }

    pub(crate) fn forget_routes(&mut self) {
        self.0 &= splat(Token::PLACE_BITS);
    }

    #[inline]
    pub(crate) fn set(&mut self, marks: Marks, token: Token) {
        let whole_bytes = marks.0 | (marks.0 - (marks.0 >> 7));
        self.0 = self.0 & !whole_bytes | splat(token.0) & whole_bytes;
    }
}

impl Marks {
    #[inline]
    pub(crate) fn piece(piece: Piece) -> Self {
        Self(0x80 << (8 * piece.index()))
    }

    #[inline]
    pub(crate) fn team(team: Team) -> Self {
        Self(0x8080_8080 << (32 * team.index()))
    }

    /// These marks if `keep`, and otherwise none.
    #[inline]
    pub(crate) fn only_if(self, keep: bool) -> Self {
        Self(self.0 & u128::from(keep).wrapping_neg())
    }

    #[inline]
    pub(crate) fn pieces(self) -> PieceSet {
        // The product lines up the eight top bits of a word in its highest byte.
        let gather = |half: u64| (half.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u16;
        PieceSet(gather(self.0 as u64) | gather((self.0 >> 64) as u64) << 8)
    }
}

impl BitAnd for Marks {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Marks {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Marks {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ TOP_BITS)
    }
}
