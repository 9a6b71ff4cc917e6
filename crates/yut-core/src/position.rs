//! Where all the pieces are, and the one function that moves them.

use std::fmt;
use std::hint::select_unpredictable;

use crate::lanes::{Lanes, Marks};
use crate::moves::{ThrowBits, throw_bit};
use crate::token::Token;
use crate::{
    Finishing, Move, MoveError, Moves, Outcome, Piece, PieceSet, Place, Rules, SetupError,
    Shortcuts, Station, Team, Throw, Way,
};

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
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub(crate) lanes: Lanes,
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

    const fn waiting(teams: usize, pieces: usize) -> Self {
        let mut bytes = [Token::ABSENT.0; 16];
        let mut i = 0;
        while i < teams * pieces {
            bytes[i / pieces * 4 + i % pieces] = Token::WAITING.0;
            i += 1;
        }
        Self { lanes: Lanes::new(bytes) }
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
                let rivals = position.lanes.find(Token::new(place)) & !Marks::team(team);
                if let (Place::At(station), false) = (place, rivals.pieces().is_empty()) {
                    return Err(SetupError::SharedStation(station));
                }
                position.lanes.set(Marks::piece(piece), Token::new(place));
            }
        }
        Ok(position)
    }

    /// The teams in the game, in the order of play.
    pub fn teams(&self) -> &'static [Team] {
        let present = |team: &&Team| self.lanes.of_team(**team)[0] != Token::ABSENT;
        &Team::ALL[..Team::ALL.iter().filter(present).count()]
    }

    /// How many pieces each team has.
    pub fn pieces_per_team(&self) -> usize {
        self.places(Team::First).count()
    }

    /// Where `piece` is, or `None` if the game does not have it.
    #[inline]
    pub fn place(&self, piece: Piece) -> Option<Place> {
        let token = self.lanes.get(piece);
        (token != Token::ABSENT).then(|| token.place())
    }

    /// The places of a team's pieces, in order. A team that is not in the game has none.
    #[inline]
    pub fn places(&self, team: Team) -> impl Iterator<Item = Place> + Clone + use<> {
        self.lanes.of_team(team).into_iter().filter(|&t| t != Token::ABSENT).map(Token::place)
    }

    /// Every piece in the game with its place, team by team.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Place)> + Clone + use<> {
        let position = *self;
        (0..16).map(Piece).filter_map(move |piece| Some((piece, position.place(piece)?)))
    }

    /// The pieces at a station or any other place.
    #[inline]
    pub fn pieces_at(&self, place: impl Into<Place>) -> PieceSet {
        self.lanes.find(Token::new(place.into())).pieces()
    }

    /// Whether `team` is in the game and all its pieces have finished.
    #[inline]
    pub fn has_finished(&self, team: Team) -> bool {
        let tokens = self.lanes.of_team(team);
        let gone = |token: Token| (token == Token::FINISHED) | (token == Token::ABSENT);
        tokens.into_iter().fold(tokens[0] == Token::FINISHED, |all, token| all & gone(token))
    }

    /// The same position with each team's letters dealt out in a fixed order of place, so that
    /// positions which differ only in which piece is which become equal.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let mut bytes = [0; 16];
        for (team, bytes) in Team::ALL.into_iter().zip(bytes.as_chunks_mut::<4>().0) {
            *bytes = self.lanes.of_team(team).map(|token| token.0);
            bytes.sort_unstable_by_key(|byte| byte & Token::PLACE_BITS);
        }
        Self { lanes: Lanes::new(bytes) }
    }

    /// The distinct legal moves of `team` with `throw`.
    #[inline]
    pub fn moves(&self, team: Team, throw: Throw, rules: Rules) -> Moves {
        self.moves_with_any(team, throw_bit(throw), rules)
    }

    #[inline]
    pub(crate) fn moves_with_any(&self, team: Team, throws: ThrowBits, rules: Rules) -> Moves {
        Moves::new(team, self.lanes.of_team(team), throws, rules)
    }

    /// Moves a piece with its stack, and stacks, captures or finishes where it lands.
    ///
    /// # Errors
    ///
    /// If the move is not legal. The position is then unchanged.
    #[inline]
    pub fn play(&mut self, played: Move, rules: Rules) -> Result<Outcome, MoveError> {
        let from = self.lanes.get(played.piece);
        check(played, from, rules)?;

        let mut to = from.after(played.throw, played.way);
        if !rules.back_do {
            to = to.without_route();
        }
        if rules.finishing == Finishing::ReachHome {
            let is_home = to.without_route() == Token::new(Station::HOME.into());
            to = select_unpredictable(is_home, Token::FINISHED, to);
        }

        let moved = Marks::piece(played.piece) | self.lanes.find(from).only_if(from.is_on_board());
        let met = self.lanes.find(to).only_if(to.is_on_board());
        let ours = Marks::team(played.piece.team());
        let (joined, captured) = (met & ours, met & !ours);
        // The pieces joined take the newcomer's token, and with it the newcomer's route.
        self.lanes.set(moved | joined, to);
        self.lanes.set(captured, Token::WAITING);

        let [moved, joined, captured] = [moved.pieces(), joined.pieces(), captured.pieces()];
        Ok(Outcome { played, from, to, moved, joined, captured })
    }
}

#[inline]
fn check(Move { piece, throw, way }: Move, from: Token, rules: Rules) -> Result<(), MoveError> {
    let (back, long) = (throw == Throw::BackDo, way == Way::Long);
    Err(match from {
        Token::ABSENT => MoveError::NoSuchPiece(piece),
        Token::FINISHED => MoveError::Finished(piece),
        _ if back & !rules.back_do => MoveError::BackDoIsOff,
        _ if back & (from == Token::WAITING) => MoveError::BackDoWhileWaiting(piece),
        _ if long & (rules.shortcuts == Shortcuts::Forced) => MoveError::ShortcutsAreForced,
        _ if long && (back || !from.place().station().is_some_and(Station::is_fork)) => {
            MoveError::NoLongWay(piece)
        }
        _ => return Ok(()),
    })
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
            let via = self.lanes.get(piece).side_entries();
            let via: String = via.map(|station| format!(" via {station}")).collect();
            map.entry(&piece, &format_args!("{place}{via}"));
        }
        map.finish()
    }
}
