//! SIMD within a register (SWAR): a team's four tokens in one word, compared and replaced at once.
//!
//! Stacking and capture both ask "who is on this station?". With a byte per piece that takes a few
//! arithmetic instructions and no branch:
//!
//! ```text
//!   places      07 1d 07 04
//!   xor 07      00 1a 00 03    zero where the place matches
//!   80 minus    80 66 80 7d    only a zero keeps the top bit
//! ```

use core::ops::BitOr;

use super::token::Token;
use crate::{PieceSet, Team};

/// By slot, the token of each piece of one team.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lanes(u32);

/// Some of the four lanes, each marked by its top bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Marks(u32);

/// A byte that matches no place.
const NOWHERE: u8 = Token::PLACE_BITS + 1;

const fn splat(byte: u8) -> u32 {
    byte as u32 * 0x0101_0101
}

impl Lanes {
    /// A team that is not in the game.
    pub(crate) const ABSENT: Self = Self(splat(Token::ABSENT.0));

    pub(crate) const fn new([a, b, c, d]: [Token; 4]) -> Self {
        Self(u32::from_le_bytes([a.0, b.0, c.0, d.0]))
    }

    #[inline]
    pub(crate) fn tokens(self) -> [Token; 4] {
        self.0.to_le_bytes().map(Token)
    }

    #[inline]
    pub(crate) fn get(self, slot: usize) -> Token {
        Token((self.0 >> (8 * slot)) as u8)
    }

    /// The lanes at the same place as `token`, by whatever route.
    #[inline]
    pub(crate) fn find(self, token: Token) -> Marks {
        self.matches(splat(token.without_route().0))
    }

    /// The lanes on the same station as `token`: none, if it is off the board.
    #[inline]
    pub(crate) fn find_stack(self, token: Token) -> Marks {
        self.matches(splat(if token.is_on_board() { token.without_route().0 } else { NOWHERE }))
    }

    /// The lanes whose place has a lower number than that of `token`.
    #[inline]
    pub(crate) fn below(self, token: Token) -> Marks {
        Marks((splat(0x7f + token.0) - self.without_routes().0) & splat(0x80))
    }

    /// The lanes at the same place as an earlier lane.
    #[inline]
    pub(crate) fn repeats(self) -> Marks {
        let places = self.without_routes().0;
        let earlier = |by: u32| self.matches(places << by | splat(NOWHERE) >> (32 - by));
        earlier(8) | earlier(16) | earlier(24)
    }

    #[inline]
    fn matches(self, places: u32) -> Marks {
        Marks((splat(0x80) - (self.without_routes().0 ^ places)) & splat(0x80))
    }

    #[inline]
    pub(crate) fn without_routes(self) -> Self {
        Self(self.0 & splat(Token::PLACE_BITS))
    }

    #[inline]
    pub(crate) fn set(&mut self, marks: Marks, token: Token) {
        let whole_bytes = (marks.0 >> 7) * 0xff;
        self.0 ^= (self.0 ^ splat(token.0)) & whole_bytes;
    }
}

impl Marks {
    pub(crate) const NONE: Self = Self(0);

    #[inline]
    pub(crate) fn slot(slot: usize) -> Self {
        Self(0x80 << (8 * slot))
    }

    /// The marks as the low four bits of a number.
    #[inline]
    pub(crate) fn bits(self) -> u8 {
        // The product lines up the four top bits at the top of the word.
        (self.0.wrapping_mul(0x0020_4081) >> 28) as u8
    }

    #[inline]
    pub(crate) fn pieces(self, team: Team) -> PieceSet {
        PieceSet(u16::from(self.bits()) << (4 * team.index()))
    }
}

impl BitOr for Marks {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
