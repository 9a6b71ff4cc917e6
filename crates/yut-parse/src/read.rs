//! A whole input. Each move is played as it is read, so a broken rule is reported at its line.

use std::fmt;

use judge_text::{Error, Fault, Parsed, Text, line_end, number, skip_spaces};
use nom::{Parser, sequence::terminated};
use yut_core::{Move, MoveError, Piece, Replay, Rules};

use crate::line::{family_move, judge_move};

/// The most moves that an input may hold.
pub const MAX_MOVES: usize = 1_000_000;

/// Reads the judge's input: a count from 1 to [`MAX_MOVES`], then that many lines such as `A FFBB`.
///
/// # Errors
///
/// If the text breaks the format, or moves a piece that has finished. In that case [`Error::rule`]
/// gives an [`AlreadyFinished`].
pub fn replay(input: impl AsRef<[u8]>) -> Result<Replay, Error> {
    read(input.as_ref(), Replay::new(Rules::STATEMENT), 1, judge_move)
}

/// Reads moves from any `start`: some [`Rules`], or a [`Replay`] to continue. Beyond the judge's
/// format, a throw may be given by name (`gae`, `개`), a move may end in `long` or `short`, and the
/// count may be 0.
///
/// # Errors
///
/// As [`replay`]. For any other illegal move, [`Error::rule`] gives a [`MoveError`].
pub fn replay_with(input: impl AsRef<[u8]>, start: impl Into<Replay>) -> Result<Replay, Error> {
    read(input.as_ref(), start.into(), 0, family_move)
}

fn read(
    input: &[u8],
    mut replay: Replay,
    fewest_moves: usize,
    one_move: impl Fn(&str) -> Parsed<'_, Move>,
) -> Result<Replay, Error> {
    let text = Text::decode(input)?;
    text.parse(|input| {
        let count = number("a move count", fewest_moves..=MAX_MOVES);
        let (mut input, count) = terminated(count, line_end).parse(input)?;
        // By piece, the line that finished it and the piece named there.
        let mut finishes = [None; 8];
        for number in 1..=count {
            if input.is_empty() {
                return Err(Fault::expected(input, format_args!("move {number} of {count}")).into());
            }
            let (rest, played) = one_move(input)?;
            let outcome = replay
                .push(played)
                .map_err(|error| illegal(&text, input, error, finishes[played.piece.index()]))?;
            for piece in outcome.finished().iter() {
                finishes[piece.index()] = Some((input, played.piece));
            }
            input = rest;
        }
        if !input.is_empty() {
            let end = format!("the end of the input, as the move count is {count}");
            return Err(Fault::expected(input, end).into());
        }
        Ok((input, ()))
    })?;
    Ok(replay)
}

/// Points at the word of `line` that makes its move illegal.
#[cold]
fn illegal<'a>(
    text: &Text<'_>,
    line: &'a str,
    error: MoveError,
    finish: Option<(&str, Piece)>,
) -> Fault<'a> {
    let next_word = |at: &'a str| skip_spaces(at.trim_start_matches(|c: char| !c.is_whitespace()));
    match (error, finish) {
        (MoveError::Finished(piece), Some((at, carried_by))) => {
            let carried_by = Some(carried_by).filter(|&named| named != piece);
            let cause = AlreadyFinished { piece, line: text.position(at).line, carried_by };
            Fault::expected(line, "a piece that has not finished").breaking(cause)
        }
        (MoveError::NoSuchPiece(_), _) => {
            Fault::expected(line, "one of the game's pieces").breaking(error)
        }
        (MoveError::BackDoIsOff, _) => {
            Fault::expected(next_word(line), "a forward throw").breaking(error)
        }
        (MoveError::ShortcutsAreForced | MoveError::NoLongWay(_), _) => {
            Fault::expected(next_word(next_word(line)), "the end of the line").breaking(error)
        }
        _ => Fault::expected(line, "a piece on the board").breaking(error),
    }
}

/// A line moves a piece that has left the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlreadyFinished {
    /// The piece.
    pub piece: Piece,
    /// The earlier line on which it finished, counted from 1.
    pub line: usize,
    /// The piece that this earlier line names, if it is another one of the same stack.
    pub carried_by: Option<Piece>,
}

impl fmt::Display for AlreadyFinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "piece {} finished on line {}", self.piece, self.line)?;
        self.carried_by.map_or(Ok(()), |carrier| write!(f, ", in a stack with {carrier}"))
    }
}

impl std::error::Error for AlreadyFinished {}
