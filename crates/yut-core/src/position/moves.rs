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

use core::fmt;
use core::iter::FusedIterator;
use core::num::NonZero;

use crate::position::token::Token;
use crate::throw::pool::ThrowSet;
use crate::{Piece, Position, Rules, Shortcuts, Station, Team, Throw};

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

/// By the place bits of a token, the moves of piece A if it were there: the low byte holds
/// forward moves and the high byte back-dos.
const CHOICES: [u16; 32] = {
    let mut choices = [0; 32];
    let mut i = 0;
    while i < Station::COUNT {
        choices[i] = if Station::ALL[i].is_fork() { 0x0111 } else { 0x0101 };
        i += 1;
    }
    choices[Token::WAITING.0 as usize] = 0x0001;
    choices
};

impl Position {
    /// The distinct legal moves of `team` with `throw`.
    #[inline]
    pub fn moves(&self, team: Team, throw: Throw, rules: Rules) -> Moves {
        Moves::new(self, team, ThrowSet::of(throw), rules)
    }
}

impl Moves {
    #[inline]
    pub(crate) fn new(
        position: &Position,
        team: Team,
        ThrowSet(throws): ThrowSet,
        rules: Rules,
    ) -> Self {
        let lanes = position.lanes[team.index()];
        let mut choices = 0;
        for (slot, token) in lanes.tokens().into_iter().enumerate() {
            choices |= CHOICES[usize::from(token.without_route().0)] << slot;
        }
        // Pieces in one place move alike, so only the first of them is listed.
        choices &= !(u16::from(lanes.repeats().bits()) * 0x0111);
        let ways = if rules.shortcuts == Shortcuts::Optional { 0xff } else { 0x0f };
        let (forward, back) = (u64::from(choices & ways), u64::from(choices >> 8));
        // Each product copies a byte of pieces to every throw in the set.
        let back_do = ThrowSet::of(Throw::BackDo).0;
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
        let bit = NonZero::new(self.bits)?.trailing_zeros() as usize;
        let throw = Throw::saturating(bit / 8);
        self.bits &= self.bits - 1;
        let way = if bit & 4 == 0 { Way::Short } else { Way::Long };
        Some(Move { piece: Piece((4 * self.team.index() + bit % 4) as u8), throw, way })
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Move> {
        // Random play asks for one of the first few, and a loop that long would be mispredicted.
        const USUAL: usize = 4;
        for skipped in 0..USUAL {
            self.bits &= self.bits.wrapping_sub(u64::from(skipped < n));
        }
        for _ in USUAL..n {
            self.next()?;
        }
        self.next()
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
