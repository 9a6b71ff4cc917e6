//! A set of pieces, with a bit for each.

use core::fmt;

use crate::{Piece, Team};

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(
        into = "crate::serialize::SavedList<Piece>",
        from = "crate::serialize::SavedList<Piece>"
    )
)]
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
