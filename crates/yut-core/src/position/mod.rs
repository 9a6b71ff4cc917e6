//! Where all the pieces are.

pub(crate) mod landing;
mod lanes;
pub(crate) mod moves;
pub(crate) mod outcome;
pub(crate) mod piece;
mod play;
pub(crate) mod token;

use alloc::{format, string::String};
use core::fmt;

use crate::position::lanes::{Lanes, Marks};
use crate::position::token::Token;
use crate::{Piece, PieceSet, Place, SetupError, Team};

/// Where every piece is, in 16 bytes. It displays as the judge's 32 × 32 drawing.
///
/// A position knows nothing of turns: any piece may move next. Under rules with back-do it also
/// remembers the route each stack came by. Under other rules it does not, so positions with the
/// same places are equal.
///
/// ```
/// use yut_core::{Place, Position, Rules, Station, Team, Throw};
///
/// let mut position = Position::from_places([[Place::At(Station::Apbat)], [Place::Waiting]])?;
/// let only = position.moves(Team::First, Throw::Geol, Rules::STATEMENT).next().unwrap();
/// assert_eq!(position.play(only, Rules::STATEMENT)?.to(), Place::At(Station::Bang));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// By team.
    lanes: [Lanes; 4],
}

impl Position {
    /// Two teams of four pieces, all waiting.
    pub const START: Self = Self::waiting(2, 4);

    /// `teams` teams of `pieces` pieces each, all waiting.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 4 teams of 1 to 4 pieces.
    pub const fn new(teams: usize, pieces: usize) -> Result<Self, SetupError> {
        match (teams, pieces) {
            (2..=4, 1..=4) => Ok(Self::waiting(teams, pieces)),
            (2..=4, _) => Err(SetupError::Pieces(pieces)),
            _ => Err(SetupError::Teams(teams)),
        }
    }

    pub(crate) const fn waiting(teams: usize, pieces: usize) -> Self {
        let (mut tokens, mut lanes) = ([Token::ABSENT; 4], [Lanes::ABSENT; 4]);
        let mut i = 0;
        while i < pieces {
            tokens[i] = Token::WAITING;
            i += 1;
        }
        i = 0;
        while i < teams {
            lanes[i] = Lanes::new(tokens);
            i += 1;
        }
        Self { lanes }
    }

    /// The position with the given places, a list for each team.
    ///
    /// For back-do, a piece is taken to have entered 방 from 앞모개, and 쩔밭 and home along the rim.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 4 equal teams of 1 to 4 pieces, no two teams on one station.
    pub fn from_places<T: AsRef<[Place]>>(teams: impl AsRef<[T]>) -> Result<Self, SetupError> {
        let teams = teams.as_ref();
        let pieces = teams.first().map_or(0, |places| places.as_ref().len());
        let mut position = Self::new(teams.len(), pieces)?;
        for (team, places) in Team::ALL.into_iter().zip(teams) {
            if places.as_ref().len() != pieces {
                return Err(SetupError::UnevenTeams);
            }
            for (piece, &place) in team.pieces().into_iter().zip(places.as_ref()) {
                if let Place::At(station) = place
                    && position.pieces_at(place).iter().any(|other| other.team() != team)
                {
                    return Err(SetupError::SharedStation(station));
                }
                position.set_token(piece, Token::new(place));
            }
        }
        Ok(position)
    }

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

    /// Brings in `team` and those before it, unless they are in the game, with their pieces waiting.
    pub(crate) fn admit(&mut self, team: Team) {
        let fresh = Self::waiting(team.index() + 1, self.pieces_per_team());
        let present = self.teams().len();
        self.lanes[present..].copy_from_slice(&fresh.lanes[present..]);
    }

    pub(crate) fn without_routes(self) -> Self {
        Self { lanes: self.lanes.map(Lanes::without_routes) }
    }

    /// The team that plays after `team`.
    #[inline]
    pub(crate) fn team_after(&self, team: Team) -> Team {
        let next = Team::wrapping(team.index() + 1);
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

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = f.debug_map();
        for (piece, place) in self.pieces() {
            let via = self.token(piece).side_entries();
            let via: String = via.map(|station| format!(" via {station}")).collect();
            map.entry(&piece, &format_args!("{place}{via}"));
        }
        map.finish()
    }
}
