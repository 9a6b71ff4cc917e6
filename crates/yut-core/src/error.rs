//! Why a position, a move, a turn or a text is refused.
//!
//! The messages are written out, as a derive macro would take nearly as long to build as this crate.

use alloc::string::String;
use core::error::Error;
use core::fmt;

use crate::{Piece, Place, Station, Team, Throw};

/// Why a position or a game cannot be set up.
///
/// ```
/// use yut_core::{Position, SetupError};
///
/// assert_eq!(Position::new(5, 4), Err(SetupError::Teams(5)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The number of teams is not 2 to 4.
    Teams(usize),
    /// The number of pieces in a team is not 1 to 4.
    Pieces(usize),
    /// The teams have different numbers of pieces.
    UnevenTeams,
    /// Two teams are on this station.
    SharedStation(Station),
    /// No route with the given side entries leads to this piece's place.
    NoSuchRoute(Piece, Place),
    /// The pieces in this place are given different routes, though a stack has one.
    TwoRoutes(Place),
    /// The team to play is not in the game.
    NoSuchTeam(Team),
    /// This piece is on home, though the rules finish a piece that reaches it.
    RestsOnHome(Piece),
    /// More than one team has finished, though a game ends with the first.
    SeveralWinners,
    /// The pool holds this many throws, though each is played as it is thrown.
    NotPooled(usize),
    /// The pool holds a back-do, and the rules have none.
    BackDoIsOff,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Teams(count) => write!(f, "expected 2 to 4 teams, found {count}"),
            Self::Pieces(count) => write!(f, "expected 1 to 4 pieces in a team, found {count}"),
            Self::UnevenTeams => f.write_str("the teams have different numbers of pieces"),
            Self::SharedStation(station) => write!(f, "two teams are on {station}"),
            Self::NoSuchRoute(piece, place) => {
                write!(f, "no route takes piece {piece} to {place} that way")
            }
            Self::TwoRoutes(place) => write!(f, "the stack on {place} has two routes"),
            Self::NoSuchTeam(team) => write!(f, "team {team} is not in this game"),
            Self::RestsOnHome(piece) => {
                write!(f, "piece {piece} is on home, but reaching home finishes a piece")
            }
            Self::SeveralWinners => f.write_str("more than one team has finished"),
            Self::NotPooled(count) => {
                write!(f, "expected one throw, as these rules do not pool them, found {count}")
            }
            Self::BackDoIsOff => f.write_str("these rules have no back-do"),
        }
    }
}

impl Error for SetupError {}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has too few teams or pieces to include this piece.
    NoSuchPiece(Piece),
    /// This piece has left the board.
    Finished(Piece),
    /// The rules have no back-do.
    BackDoIsOff,
    /// This piece is waiting, so it cannot step back.
    BackDoWhileWaiting(Piece),
    /// The rules do not allow the long way.
    ShortcutsAreForced,
    /// This piece is not going forward from a fork, so it has no long way.
    NoLongWay(Piece),
    /// The rules have no nak.
    NakIsOff,
    /// A nak cannot be spent on a move.
    NakMovesNothing,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchPiece(piece) => write!(f, "piece {piece} is not in this game"),
            Self::Finished(piece) => write!(f, "piece {piece} has finished"),
            Self::BackDoIsOff => f.write_str("these rules have no back-do"),
            Self::BackDoWhileWaiting(piece) => {
                write!(f, "piece {piece} is waiting, so it cannot step back")
            }
            Self::ShortcutsAreForced => f.write_str("these rules force every shortcut"),
            Self::NoLongWay(piece) => {
                write!(f, "piece {piece} has a long way only forward from 앞밭, 뒷밭 or 방")
            }
            Self::NakIsOff => f.write_str("these rules have no nak"),
            Self::NakMovesNothing => f.write_str("a nak moves no piece"),
        }
    }
}

impl Error for MoveError {}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// This team has already won.
    Over(Team),
    /// This team has to throw first.
    ThrowIsDue(Team),
    /// This team has to move first.
    MoveIsDue(Team),
    /// The piece does not belong to the team whose turn it is.
    OutOfTurn {
        /// The piece that was named.
        piece: Piece,
        /// The team whose turn it is.
        turn: Team,
    },
    /// The team does not hold this throw.
    NotThrown(Throw),
    /// The position or the rules forbid it.
    Illegal(MoveError),
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over(team) => write!(f, "the game is over: team {team} has won"),
            Self::ThrowIsDue(team) => write!(f, "team {team} has to throw first"),
            Self::MoveIsDue(team) => write!(f, "team {team} has to move first"),
            Self::OutOfTurn { piece, turn } => {
                write!(f, "piece {piece} cannot move in team {turn}'s turn")
            }
            Self::NotThrown(throw) => write!(f, "the team has no {throw} to spend"),
            Self::Illegal(error) => error.fmt(f),
        }
    }
}

impl Error for GameError {}

impl From<MoveError> for GameError {
    fn from(error: MoveError) -> Self {
        Self::Illegal(error)
    }
}

/// A chance, held here, is not strictly between 0 and 1.
///
/// ```
/// use yut_core::{ChanceError, Sticks};
///
/// assert_eq!(Sticks::new(60.0), Err(ChanceError(60.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChanceError(pub f64);

impl fmt::Display for ChanceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected a chance above 0 and below 1, found {}", self.0)
    }
}

impl Error for ChanceError {}

/// Why a text is not the text of a value.
///
/// ```
/// use yut_core::Way;
///
/// let error = "wide".parse::<Way>().unwrap_err();
/// assert_eq!(error.to_string(), r#"expected `short` or `long`, found "wide""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// It has another form.
    Form {
        /// What should have stood there.
        expected: &'static str,
        /// The start of what did.
        found: String,
    },
    /// One word of a move is wrong or missing.
    Word {
        /// The word's place in the move, from 0.
        index: usize,
        /// What should have stood there.
        expected: &'static str,
        /// The start of what did.
        found: String,
    },
    /// It has the form of a position, but of none that can be.
    Setup(SetupError),
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Form { expected, found } | Self::Word { expected, found, .. } => {
                write!(f, "expected {expected}, found {found:?}")
            }
            Self::Setup(error) => error.fmt(f),
        }
    }
}

impl Error for ParseError {}

impl From<SetupError> for ParseError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseThrowError;

impl ParseThrowError {
    pub(crate) const EXPECTED: &str =
        "four sticks (each F or B) or one of do gae geol yut mo back-do nak 도 개 걸 윷 모 빽도 낙";
}

impl fmt::Display for ParseThrowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", Self::EXPECTED)
    }
}

impl Error for ParseThrowError {}
