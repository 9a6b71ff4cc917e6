//! Where all the pieces are.

pub(crate) mod landing;
mod lanes;
pub(crate) mod moves;
pub(crate) mod outcome;
pub(crate) mod piece;
pub(crate) mod piece_set;
mod play;
mod setup;
pub(crate) mod token;
pub(crate) mod way;

use self::lanes::{Lanes, Marks};
use self::token::Token;
use crate::{Piece, PieceSet, Place, Team};

/// Where every piece is, in 16 bytes.
///
/// It displays as the judge's 32 × 32 drawing, which shows only the pieces on the board. `{:#}` and
/// `{:?}` give a small board and a line of places, which lose nothing and parse back: snapshot those.
///
/// A position knows nothing of turns: any piece may move next. Under rules with back-do it also
/// remembers the route each stack came by. Under other rules it does not, so positions with the
/// same places are equal.
///
/// ```
/// use yut_core::{Place, Position, Rules, Station, Team, Throw};
///
/// let mut position = Position::from_places([[Place::At(Station::Apbat)], [Place::Waiting]])?;
/// assert_eq!("A 앞밭, a waiting".parse(), Ok(position));
/// assert_eq!(format!("{position:#}").parse(), Ok(position));
///
/// let only = position.moves(Team::First, Throw::Geol, Rules::STATEMENT).next().unwrap();
/// assert_eq!(position.play(only, Rules::STATEMENT)?.to(), Place::At(Station::Bang));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(into = "crate::serialize::SavedPosition", try_from = "crate::serialize::SavedPosition")
)]
pub struct Position {
    /// By team.
    lanes: [Lanes; 4],
}

impl Position {
    /// The teams in the game, in the order of play.
    pub fn teams(&self) -> &'static [Team] {
        &Team::ALL[..self.lanes.iter().filter(|&&lanes| lanes != Lanes::ABSENT).count()]
    }

    /// How many pieces each team has.
    pub fn pieces_per_team(&self) -> usize {
        self.places(Team::First).count()
    }

    /// Where `piece` is, or `None` if the game does not have it.
    #[inline]
    pub fn place(&self, piece: Piece) -> Option<Place> {
        let token = self.token(piece);
        (token != Token::ABSENT).then(|| token.place())
    }

    /// The places of a team's pieces, in order. A team that is not in the game has none.
    #[inline]
    pub fn places(&self, team: Team) -> impl Iterator<Item = Place> + Clone + use<> {
        let tokens = self.lanes[team.index()].tokens().into_iter();
        tokens.filter(|&token| token != Token::ABSENT).map(Token::place)
    }

    /// Every piece in the game with its place, team by team.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Place)> + Clone + use<> {
        let position = *self;
        (0..16).map(Piece).filter_map(move |piece| Some((piece, position.place(piece)?)))
    }

    /// The pieces at a station or any other place.
    #[inline]
    pub fn pieces_at(&self, place: impl Into<Place>) -> PieceSet {
        let token = Token::new(place.into());
        let of_team = |team: Team| self.lanes[team.index()].find(token).pieces(team).0;
        PieceSet(Team::ALL.into_iter().fold(0, |set, team| set | of_team(team)))
    }

    /// Whether `team` is in the game and all its pieces have finished.
    #[inline]
    pub fn has_finished(&self, team: Team) -> bool {
        self.lanes[team.index()].has_finished()
    }

    /// The same position with each team's letters dealt out in a fixed order of place, so that
    /// positions which differ only in which piece is which become equal.
    ///
    /// ```
    /// use yut_core::Position;
    ///
    /// let one: Position = "A 걸, B 개, ab waiting".parse()?;
    /// let other: Position = "A 개, B 걸, ab waiting".parse()?;
    /// assert_eq!(one.canonical(), other.canonical());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let sorted = |lanes: Lanes| {
            let mut tokens = lanes.tokens();
            tokens.sort_unstable_by_key(|token| token.without_route().0);
            Lanes::new(tokens)
        };
        Self { lanes: self.lanes.map(sorted) }
    }

    /// The position as `team` sees it: it becomes the first team, and the others keep their order
    /// of play. A team that is not in the game changes nothing.
    ///
    /// ```
    /// use yut_core::{Place::*, Position, Team};
    ///
    /// let position = Position::from_places([[Waiting], [Finished], [Waiting]])?;
    /// assert!(position.rotated(Team::Second).has_finished(Team::First));
    /// # Ok::<(), yut_core::SetupError>(())
    /// ```
    #[must_use]
    pub fn rotated(&self, team: Team) -> Self {
        let mut lanes = self.lanes;
        let teams = self.teams().len();
        lanes[..teams].rotate_left(team.index().min(teams));
        Self { lanes }
    }

    pub(crate) fn without_routes(self) -> Self {
        Self { lanes: self.lanes.map(Lanes::without_routes) }
    }

    /// The team that plays after `team`.
    #[inline]
    pub(crate) fn team_after(&self, team: Team) -> Team {
        let next = Team::ALL[(team.index() + 1) % 4];
        if self.lanes[next.index()] == Lanes::ABSENT { Team::First } else { next }
    }

    #[inline]
    pub(crate) fn token(&self, piece: Piece) -> Token {
        self.lanes[piece.team().index()].get(piece.slot())
    }

    #[inline]
    pub(crate) fn set_token(&mut self, piece: Piece, token: Token) {
        self.lanes[piece.team().index()].set(Marks::slot(piece.slot()), token);
    }
}
