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

use super::token::Token;
use crate::throw::pool::ThrowSet;
use crate::{Piece, Position, Rules, Shortcuts, Station, Team, Throw};

/// A piece, with any that are stacked on it, moving by a throw. Its text is `A gae` or `A gae long`.
///
/// ```
/// use yut_core::{Move, Team, Throw};
///
/// assert_eq!("b 개".parse(), Ok(Move::new(Team::Second.pieces()[1], Throw::Gae)));
/// ```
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

/// Which way a piece leaves a fork. It displays as `short` or `long`.
///
/// ```
/// use yut_core::{Position, Rules, Team, Throw, Way};
///
/// let position: Position = "A 앞밭, a waiting".parse()?;
/// let ways = position.moves(Team::First, Throw::Do, Rules::FAMILY).map(|choice| choice.way);
/// assert!(ways.eq([Way::Short, Way::Long]));
/// # Ok::<(), yut_core::ParseError>(())
/// ```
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

impl Way {
    pub(crate) const fn name(self) -> &'static str {
        ["short", "long"][self as usize]
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The distinct legal moves of a team, by throw, then way, then piece. It does not allocate.
///
/// A stack is listed once, under its first piece, and so are the waiting pieces.
///
/// ```
/// use yut_core::{Position, Rules, Team, Throw};
///
/// let position: Position = "AC 걸, BD waiting, abcd waiting".parse()?;
/// let moves = position.moves(Team::First, Throw::Mo, Rules::STATEMENT);
/// assert!(moves.map(|choice| choice.to_string()).eq(["A mo", "B mo"]));
/// # Ok::<(), yut_core::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Moves {
    team: Team,
    bits: u64,
}

impl Moves {
    #[inline]
    pub(crate) fn new(position: &Position, team: Team, throws: ThrowSet, rules: Rules) -> Self {
        let lanes = position.lanes[team.index()];
        // Pieces in one place move alike, so only the first of them is listed.
        let listed = !lanes.repeats().bits();
        let on_board = listed & lanes.below(Token::WAITING).bits();
        let unfinished = listed & lanes.below(Token::FINISHED).bits();
        let [one, two, three] = Station::FORKS.map(|fork| lanes.find(Token::at(fork)));
        let on_fork = listed & (one | two | three).bits();

        let long = if rules.shortcuts == Shortcuts::Optional { on_fork } else { 0 };
        let forward = long << 4 | unfinished;
        let back = if rules.back_do { on_board } else { 0 };
        let of_all_throws = [forward, forward, forward, forward, forward, back, 0, 0];
        Self { team, bits: throws.keep(of_all_throws) }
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
        let throw = Throw::from_index(bit / 8);
        let way = if bit % 8 < 4 { Way::Short } else { Way::Long };
        self.bits &= self.bits - 1;
        Some(Move { piece: self.team.piece(bit % 4), throw, way })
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
