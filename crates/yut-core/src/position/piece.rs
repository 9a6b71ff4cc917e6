//! Teams, pieces and sets of pieces.

use core::fmt;

const LETTERS: &[u8; 16] = b"ABCDabcdWXYZwxyz";

/// One of up to four teams, in the order of play. Its text is its first piece's letter.
///
/// ```
/// use yut_core::Team;
///
/// assert_eq!("W".parse(), Ok(Team::Third));
/// assert_eq!(Team::Third.pieces().map(|piece| piece.letter()), ['W', 'X', 'Y', 'Z']);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Team {
    /// The pieces `ABCD`, the contest's upper-case team.
    First,
    /// The pieces `abcd`, the contest's lower-case team.
    Second,
    /// The pieces `WXYZ`.
    Third,
    /// The pieces `wxyz`.
    Fourth,
}

impl Team {
    /// Every team, by [`index`](Self::index).
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// The team's place in the order of play, from 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The team's four pieces. A smaller game uses the first few.
    pub const fn pieces(self) -> [Piece; 4] {
        [self.piece(0), self.piece(1), self.piece(2), self.piece(3)]
    }

    #[inline]
    pub(crate) const fn piece(self, slot: usize) -> Piece {
        Piece((4 * self.index() + slot) as u8)
    }
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.pieces()[0], f)
    }
}

/// A piece, known by its letter.
///
/// ```
/// use yut_core::{Piece, Team};
///
/// assert_eq!(Piece::from_letter('c'), Some(Team::Second.pieces()[2]));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(pub(crate) u8);

impl Piece {
    /// The piece called by one of the letters `ABCD`, `abcd`, `WXYZ` and `wxyz`.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Self> {
        let first = match letter.to_ascii_uppercase() {
            'A'..='D' => 0,
            'W'..='Z' => 8,
            _ => return None,
        };
        let slot = letter.to_ascii_uppercase() as u8 - LETTERS[first as usize];
        Some(Self(first + 4 * letter.is_ascii_lowercase() as u8 + slot))
    }

    /// The piece's letter.
    pub const fn letter(self) -> char {
        LETTERS[self.index()] as char
    }

    /// The piece's team.
    #[inline]
    pub const fn team(self) -> Team {
        // As a match it compiles to no look-up.
        match self.index() / 4 {
            0 => Team::First,
            1 => Team::Second,
            2 => Team::Third,
            _ => Team::Fourth,
        }
    }

    /// The piece's number within its team, from 0 to 3.
    pub const fn slot(self) -> usize {
        self.index() % 4
    }

    /// The piece's number among all pieces, from 0 to 15, team by team.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table a bounds check.
        self.0 as usize % 16
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.letter(), f)
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A set of pieces. Its text is their letters, such as `ACD`.
///
/// ```
/// use yut_core::{Place, Position};
///
/// let waiting = Position::new(2, 2)?.pieces_at(Place::Waiting);
/// assert_eq!(waiting, "ABab".parse()?);
/// assert!(waiting.contains("b".parse()?) && waiting.len() == 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PieceSet(pub(crate) u16);

impl PieceSet {
    /// How many pieces the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no piece.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `piece`.
    pub const fn contains(self, piece: Piece) -> bool {
        self.0 >> piece.index() & 1 == 1
    }

    pub(crate) const fn of_team(self, team: Team) -> Self {
        Self(self.0 & 0xf << team.piece(0).index())
    }

    /// The pieces, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let piece = (left != 0).then(|| Piece(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(piece)
        })
    }
}

impl FromIterator<Piece> for PieceSet {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self(pieces.into_iter().fold(0, |set, piece| set | 1 << piece.index()))
    }
}

impl fmt::Display for PieceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|piece| write!(f, "{piece}"))
    }
}

impl fmt::Debug for PieceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
