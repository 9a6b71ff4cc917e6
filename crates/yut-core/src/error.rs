//! Why a position, a move, a turn or a text is refused.

use alloc::string::String;

use thiserror::Error;

use crate::{Piece, Place, Station, Team, Throw};

/// Why a position or a game cannot be set up.
///
/// ```
/// use yut_core::{Position, SetupError};
///
/// assert_eq!(Position::new(5, 4), Err(SetupError::Teams(5)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The number of teams is not 2 to 4.
    #[error("expected 2 to 4 teams, found {0}")]
    Teams(usize),
    /// The number of pieces in a team is not 1 to 4.
    #[error("expected 1 to 4 pieces in a team, found {0}")]
    Pieces(usize),
    /// The teams have different numbers of pieces.
    #[error("the teams have different numbers of pieces")]
    UnevenTeams,
    /// Two teams are on this station.
    #[error("two teams are on {0}")]
    SharedStation(Station),
    /// No route with the given side entries leads to this piece's place.
    #[error("no route takes piece {0} to {1} that way")]
    NoSuchRoute(Piece, Place),
    /// The pieces in this place are given different routes, though a stack has one.
    #[error("the stack on {0} has two routes")]
    TwoRoutes(Place),
    /// The team to play is not in the game.
    #[error("team {0} is not in this game")]
    NoSuchTeam(Team),
    /// This piece is on home, though the rules finish a piece that reaches it.
    #[error("piece {0} is on home, but reaching home finishes a piece")]
    RestsOnHome(Piece),
    /// More than one team has finished, though a game ends with the first.
    #[error("more than one team has finished")]
    SeveralWinners,
    /// The pool holds this many throws, though each is played as it is thrown.
    #[error("expected one throw, as these rules do not pool them, found {0}")]
    NotPooled(usize),
    /// The pool holds a back-do, and the rules have none.
    #[error("these rules have no back-do")]
    BackDoIsOff,
}

/// Why a move cannot be made in a position.
///
/// ```
/// use yut_core::{Move, MoveError, Position, Rules, Team, Throw};
///
/// let mut position = Position::START;
/// let [a, ..] = Team::First.pieces();
/// let refused = position.play(Move::new(a, Throw::BackDo), Rules::FAMILY);
/// assert_eq!(refused, Err(MoveError::BackDoWhileWaiting(a)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has too few teams or pieces to include this piece.
    #[error("piece {0} is not in this game")]
    NoSuchPiece(Piece),
    /// This piece has left the board.
    #[error("piece {0} has finished")]
    Finished(Piece),
    /// The rules have no back-do.
    #[error("these rules have no back-do")]
    BackDoIsOff,
    /// This piece is waiting, so it cannot step back.
    #[error("piece {0} is waiting, so it cannot step back")]
    BackDoWhileWaiting(Piece),
    /// The rules do not allow the long way.
    #[error("these rules force every shortcut")]
    ShortcutsAreForced,
    /// This piece is not going forward from a fork, so it has no long way.
    #[error("piece {0} has a long way only forward from 앞밭, 뒷밭 or 방")]
    NoLongWay(Piece),
    /// The rules have no nak.
    #[error("these rules have no nak")]
    NakIsOff,
    /// A nak cannot be spent on a move.
    #[error("a nak moves no piece")]
    NakMovesNothing,
}

/// Why a game refuses a throw or a move.
///
/// ```
/// use yut_core::{Game, GameError, Rules, Team, Throw};
///
/// let mut game = Game::new(Rules::STATEMENT, 2, 4)?;
/// game.throw(Throw::Gae)?;
/// assert_eq!(game.throw(Throw::Do), Err(GameError::MoveIsDue(Team::First)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum GameError {
    /// This team has already won.
    #[error("the game is over: team {0} has won")]
    Over(Team),
    /// This team has to throw first.
    #[error("team {0} has to throw first")]
    ThrowIsDue(Team),
    /// This team has to move first.
    #[error("team {0} has to move first")]
    MoveIsDue(Team),
    /// The piece does not belong to the team whose turn it is.
    #[error("piece {piece} cannot move in team {turn}'s turn")]
    OutOfTurn {
        /// The piece that was named.
        piece: Piece,
        /// The team whose turn it is.
        turn: Team,
    },
    /// The team does not hold this throw.
    #[error("the team has no {0} to spend")]
    NotThrown(Throw),
    /// The position or the rules forbid it.
    #[error(transparent)]
    Illegal(#[from] MoveError),
}

/// A chance, held here, is not strictly between 0 and 1.
///
/// ```
/// use yut_core::{ChanceError, Sticks};
///
/// assert_eq!(Sticks::new(60.0), Err(ChanceError(60.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Error)]
#[error("expected a chance above 0 and below 1, found {0}")]
pub struct ChanceError(pub f64);

/// Why a text is not the text of a value.
///
/// ```
/// use yut_core::Way;
///
/// let error = "wide".parse::<Way>().unwrap_err();
/// assert_eq!(error.to_string(), r#"expected `short` or `long`, found "wide""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It has another form.
    #[error("expected {expected}, found {found:?}")]
    Form {
        /// What should have stood there.
        expected: &'static str,
        /// The start of what did.
        found: String,
    },
    /// One word of a move is wrong or missing.
    #[error("expected {expected}, found {found:?}")]
    Word {
        /// The word's place in the move, from 0.
        index: usize,
        /// What should have stood there.
        expected: &'static str,
        /// The start of what did.
        found: String,
    },
    /// It has the form of a position, but of none that can be.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl ParseError {
    pub(crate) fn new(expected: &'static str, found: &str) -> Self {
        Self::Form { expected, found: quoted(found) }
    }

    pub(crate) fn word(index: usize, expected: &'static str, found: &str) -> Self {
        Self::Word { index, expected, found: quoted(found) }
    }
}

fn quoted(text: &str) -> String {
    const MOST_QUOTED: usize = 60;
    text.trim().chars().take(MOST_QUOTED).collect()
}

/// A text is neither four sticks nor the name of a throw.
///
/// ```
/// use yut_core::Throw;
///
/// assert!("FFB".parse::<Throw>().unwrap_err().to_string().starts_with("expected four sticks"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("expected {}", Self::EXPECTED)]
#[non_exhaustive]
pub struct ParseThrowError;

impl ParseThrowError {
    pub(crate) const EXPECTED: &str =
        "four sticks (each F or B) or one of do gae geol yut mo back-do nak 도 개 걸 윷 모 빽도 낙";
}
