//! Plays each move as it is read, so that a broken rule is reported at its line.

use std::fmt;

use judge_text::{Fault, Text};
use yut_core::{Move, MoveError, Piece, Replay, Team};

pub(crate) struct Replayer<'a> {
    text: &'a Text<'a>,
    pub(crate) replay: Replay,
    /// By piece, the line that finished it and the piece named there.
    finishes: [Option<(&'a str, Piece)>; 4 * Team::ALL.len()],
}

impl<'a> Replayer<'a> {
    pub(crate) fn new(text: &'a Text<'a>, start: Replay) -> Self {
        Self { text, replay: start, finishes: Default::default() }
    }

    /// Makes the move that `line` spells.
    #[inline]
    pub(crate) fn play(&mut self, line: &'a str, played: Move) -> Result<(), Fault<'a>> {
        self.replay.admit(played.piece.team());
        if !self.replay.forfeits(played) {
            let outcome = self.replay.push(played).map_err(|error| self.illegal(line, error))?;
            for piece in outcome.finished().iter() {
                self.finishes[piece.index()] = Some((line, played.piece));
            }
        }
        Ok(())
    }

    /// Points at the word of `line` that makes its move illegal.
    #[cold]
    fn illegal(&self, line: &'a str, error: MoveError) -> Fault<'a> {
        let [piece, throw, way] = [0, 1, 2].map(|index| nth_word(line, index));
        let (at, expected) = match error {
            MoveError::Finished(finished) => {
                let cause = self.finish_of(finished);
                return Fault::expected(piece, "a piece that has not finished").breaking(cause);
            }
            MoveError::NoSuchPiece(_) => (piece, "one of the game's pieces"),
            MoveError::BackDoIsOff | MoveError::NakIsOff => (throw, "a forward throw"),
            MoveError::ShortcutsAreForced
            | MoveError::NoLongWay(_)
            | MoveError::NakMovesNothing => (way, "the end of the line"),
            _ => (piece, "a piece on the board"),
        };
        Fault::expected(at, expected).breaking(error)
    }

    fn finish_of(&self, piece: Piece) -> AlreadyFinished {
        let finish = self.finishes[piece.index()];
        AlreadyFinished {
            piece,
            line: finish.map_or(0, |(line, _)| self.text.position(line).line),
            carried_by: finish.map(|(_, named)| named).filter(|&named| named != piece),
        }
    }
}

/// A word of `line`, counted from 0, or the place after its last.
pub(crate) fn nth_word(line: &str, index: usize) -> &str {
    line.split_whitespace().nth(index).unwrap_or(&line[line.len()..])
}

/// A line moves a piece that has left the board.
///
/// ```
/// use yut_parse::AlreadyFinished;
///
/// let error = yut_parse::replay("4\nA BBBB\nA FFFB\nA FFFF\nA FBBB").unwrap_err();
/// let cause: &AlreadyFinished = error.rule().unwrap();
/// assert_eq!(cause.to_string(), "piece A finished on line 4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlreadyFinished {
    /// The piece.
    pub piece: Piece,
    /// The earlier line on which it finished, counted from 1. It is 0 if the piece had finished in
    /// the `start` of [`replay_with`](crate::replay_with).
    pub line: usize,
    /// The piece that this earlier line names, if it is another one of the same stack.
    pub carried_by: Option<Piece>,
}

impl fmt::Display for AlreadyFinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "piece {} finished before these moves", self.piece)?,
            line => write!(f, "piece {} finished on line {line}", self.piece)?,
        }
        self.carried_by.map_or(Ok(()), |carrier| write!(f, ", in a stack with {carrier}"))
    }
}

impl std::error::Error for AlreadyFinished {}
