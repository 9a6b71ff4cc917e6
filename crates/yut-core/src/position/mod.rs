//! Where all the pieces are, and the one function that moves them.
//!
//! A piece is a byte, its `token`, and a team is four of those in a word, its `lanes`. A move
//! looks up the mover's new token in `landing`, then stacks and captures by comparing lanes.

pub(crate) mod landing;
mod lanes;
pub(crate) mod moves;
pub(crate) mod outcome;
pub(crate) mod piece;
pub(crate) mod token;

use alloc::vec::Vec;

use self::landing::landing;
use self::lanes::{Lanes, Marks};
use self::token::Token;
use crate::throw::pool::ThrowSet;
use crate::{
    Move, MoveError, Moves, Outcome, Piece, PieceSet, Place, Rules, SetupError, Station, Team,
    Throw,
};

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
        let mut tokens = [Token::ABSENT; 4];
        let mut slot = 0;
        while slot < pieces {
            tokens[slot] = Token::WAITING;
            slot += 1;
        }
        let mut lanes = [Lanes::ABSENT; 4];
        let mut team = 0;
        while team < teams {
            lanes[team] = Lanes::new(tokens);
            team += 1;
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

    /// Like [`from_places`](Self::from_places), with the side entries on each piece's route.
    pub(crate) fn from_routes(teams: &[Vec<(Place, Vec<Station>)>]) -> Result<Self, SetupError> {
        let places = |team: &Vec<(Place, _)>| team.iter().map(|route| route.0).collect::<Vec<_>>();
        let mut position = Self::from_places(teams.iter().map(places).collect::<Vec<_>>())?;
        for ((piece, place), (_, via)) in position.pieces().zip(teams.iter().flatten()) {
            let mut tokens = Token::all_at(place);
            let token = tokens.find(|token| token.side_entries().eq(via.iter().copied()));
            position.set_token(piece, token.ok_or(SetupError::NoSuchRoute(piece, place))?);
            if teams.iter().flatten().any(|other| other.0 == place && other.1 != *via) {
                return Err(SetupError::TwoRoutes(place));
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
        let lanes = self.lanes[team.index()];
        lanes.below(Token::FINISHED) == Marks::NONE && lanes != Lanes::ABSENT
    }

    /// The distinct legal moves of `team` with `throw`.
    #[inline]
    pub fn moves(&self, team: Team, throw: Throw, rules: Rules) -> Moves {
        Moves::new(self, team, ThrowSet::of(throw), rules)
    }

    /// Moves a piece with its stack, and stacks, captures or finishes where it lands.
    ///
    /// ```
    /// use yut_core::{Position, Rules};
    ///
    /// let mut position: Position = "A 개, a 걸".parse()?;
    /// position.play("A do".parse()?, Rules::STATEMENT)?;
    /// assert_eq!(position, "A 걸, a waiting".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is not legal. The position is then unchanged.
    // Inlined, the parts of the outcome that the caller does not read are never worked out.
    #[inline(always)]
    pub fn play(&mut self, played: Move, rules: Rules) -> Result<Outcome, MoveError> {
        let team = played.piece.team();
        let from = self.token(played.piece);
        let to = landing(played, from, rules)?;

        let mut ours = self.lanes[team.index()];
        let moved = Marks::slot(played.piece.slot()) | ours.find_stack(from);
        let joined = ours.find_stack(to);
        let rival = |i: usize| self.lanes[(team.index() + i) % 4].find_stack(to);
        let captures = rival(1) | rival(2) | rival(3) != Marks::NONE;
        let captured = if captures { self.capture(to) } else { PieceSet::default() };
        // The pieces joined take the newcomer's token, and with it the newcomer's route.
        ours.set(moved | joined, to);
        self.lanes[team.index()] = ours;

        Ok(Outcome {
            played,
            from: from.without_route(),
            to: to.without_route(),
            moved: moved.pieces(team),
            joined: joined.pieces(team),
            captured,
        })
    }

    /// Sends everyone on a station back to waiting.
    #[inline]
    fn capture(&mut self, at: Token) -> PieceSet {
        let mut captured = PieceSet::default();
        for (team, lanes) in Team::ALL.into_iter().zip(&mut self.lanes) {
            let stack = lanes.find_stack(at);
            lanes.set(stack, Token::WAITING);
            captured.0 |= stack.pieces(team).0;
        }
        captured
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

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}
