//! Why a position, a move or a turn is refused.

use std::error::Error;
use std::fmt;

use crate::{Piece, Station, Team, Throw};

/// Why a position or a game cannot be set up.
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
    /// The team to play is not in the game.
    NoSuchTeam(Team),
    /// This piece is on home, though the rules finish a piece that reaches it.
    RestsOnHome(Piece),
    /// More than one team has finished, though a game ends with the first.
    SeveralWinners,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Teams(count) => write!(f, "expected 2 to 4 teams, found {count}"),
            Self::Pieces(count) => write!(f, "expected 1 to 4 pieces in a team, found {count}"),
            Self::UnevenTeams => f.write_str("the teams have different numbers of pieces"),
            Self::SharedStation(station) => write!(f, "two teams are on {station}"),
            Self::NoSuchTeam(team) => write!(f, "team {team} is not in this game"),
            Self::RestsOnHome(piece) => {
                write!(f, "piece {piece} is on home, but reaching home finishes a piece")
            }
            Self::SeveralWinners => f.write_str("more than one team has finished"),
        }
    }
}

impl Error for SetupError {}

/// Why a move cannot be made in a position.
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
        }
    }
}

impl Error for MoveError {}

/// Why a game refuses a throw or a move.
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

impl From<MoveError> for GameError {
    fn from(error: MoveError) -> Self {
        Self::Illegal(error)
    }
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
