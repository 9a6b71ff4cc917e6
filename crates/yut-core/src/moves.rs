//! A move, and the list of legal moves.
//!
//! A team has at most 6 throws × 2 ways × 4 pieces = 48 moves, so a list of them is the bits of
//! one word, a byte per throw:
//!
//! ```text
//!   7 6 5 4     3 2 1 0
//!   D C B A     D C B A
//!   long way    short way
//! ```

use std::fmt;
use std::iter::FusedIterator;

use crate::token::Token;
use crate::{Piece, Rules, Shortcuts, Station, Team, Throw};

/// Which way a piece leaves a fork.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Way {
    /// The shortest way home. Every move that has no choice goes this way.
    #[default]
    Short,
    /// Along the rim from 앞밭 or 뒷밭, or towards 쩔밭 from 방.
    Long,
}

/// A piece, with any that are stacked on it, moving by a throw. It displays as `A gae` or
/// `A gae long`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The piece, or any piece of the stack.
    pub piece: Piece,
    /// The throw that is spent.
    pub throw: Throw,
    /// The way out of a fork.
    pub way: Way,
}

impl Move {
    /// A move that goes the short way.
    pub const fn new(piece: Piece, throw: Throw) -> Self {
        Self { piece, throw, way: Way::Short }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = if self.way == Way::Long { " long" } else { "" };
        write!(f, "{} {}{way}", self.piece, self.throw)
    }
}

/// The distinct legal moves of a team, by throw, then way, then piece. It does not allocate.
///
/// A stack is listed once, under its first piece, and so are the waiting pieces.
#[derive(Clone, PartialEq, Eq)]
pub struct Moves {
    team: Team,
    bits: u64,
}

/// A set of throws: the lowest bit of byte `n` stands for the throw with index `n`.
pub(crate) type ThrowBits = u64;

pub(crate) const fn throw_bit(throw: Throw) -> ThrowBits {
    1 << (8 * throw.index())
}

/// A bit for each station that is a fork.
const FORKS: u32 = {
    let (mut forks, mut i) = (0, 0);
    while i < Station::COUNT {
        forks |= (Station::ALL[i].is_fork() as u32) << i;
        i += 1;
    }
    forks
};

impl Moves {
    #[inline]
    pub(crate) fn new(team: Team, tokens: [Token; 4], throws: ThrowBits, rules: Rules) -> Self {
        let [a, b, c, d] = tokens;
        // Pieces in one place have equal tokens.
        let first_in_place = [true, b != a, (c != a) & (c != b), (d != a) & (d != b) & (d != c)];
        let (mut forward, mut back, mut on_fork) = (0, 0, 0);
        for (slot, (token, first)) in tokens.into_iter().zip(first_in_place).enumerate() {
            let on_board = first & token.is_on_board();
            back |= u64::from(on_board) << slot;
            forward |= u64::from(on_board | first & (token == Token::WAITING)) << slot;
            on_fork |= u64::from(first & (FORKS >> token.without_route().0 & 1 == 1)) << slot;
        }
        if rules.shortcuts == Shortcuts::Optional {
            forward |= on_fork << 4;
        }
        // Each product copies a byte of pieces to every throw in the set.
        let back_do = throw_bit(Throw::BackDo);
        let back = if rules.back_do { back * (throws & back_do) } else { 0 };
        Self { team, bits: (forward * (throws & !back_do)) | back }
    }

    /// Whether no move is left in the list.
    pub const fn is_empty(&self) -> bool {
        self.bits == 0
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let bit = self.bits.trailing_zeros() as usize;
        let throw = *Throw::ALL.get(bit / 8)?;
        self.bits &= self.bits - 1;
        let way = if bit & 4 == 0 { Way::Short } else { Way::Long };
        Some(Move { piece: Piece((4 * self.team.index() + bit % 4) as u8), throw, way })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.bits.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
