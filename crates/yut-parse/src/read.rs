//! The grammar. A move under house rules is what `yut_core::Move` parses from.
//!
//! ```text
//! input        = count ⏎ move*
//! judge's move = piece sticks ⏎                  A FFBB
//! house move   = piece (sticks | name) way? ⏎    W 개 long
//! ```

use judge_text::{Error, Fault, Parsed, Text, expect, line_end, number, numbered, word_of};
use nom::Parser;
use nom::bytes::complete::take_till;
use nom::combinator::{consumed, eof, not, verify};
use nom::sequence::{preceded, terminated};
use yut_core::{Move, ParseError, Piece, Replay, Rules, Team, Throw};

use crate::replayer::{Replayer, nth_word};

/// The most moves that an input may hold.
pub const MAX_MOVES: usize = 1_000_000;

/// Reads the judge's input: a count from 1 to [`MAX_MOVES`], then that many lines such as `A FFBB`.
///
/// ```
/// let replay = yut_parse::replay("2\nA BBBB\nB BBBB\n")?;
/// assert_eq!(replay.position().pieces_at(yut_core::Station::Apbat).to_string(), "AB");
/// # Ok::<(), yut_parse::Error>(())
/// ```
///
/// # Errors
///
/// If the text breaks the format, or moves a piece that has finished. In that case [`Error::rule`]
/// gives an [`AlreadyFinished`](crate::AlreadyFinished).
pub fn replay(input: impl AsRef<[u8]>) -> Result<Replay, Error> {
    read(input.as_ref(), Replay::new(Rules::STATEMENT), 1, judge_move)
}

/// Reads moves from any `start`: some [`Rules`], or a [`Replay`] to continue.
///
/// Beyond the judge's format, a throw may be given by name (`gae`, `개`), a move may end in `long`
/// or `short`, and the count may be 0. `WXYZ` and `wxyz` are the third and fourth teams, which join
/// the game when they are named. A nak, or a back-do of a team with no piece on the board, names any
/// piece of its team: it counts as a line but moves nothing, so the replay leaves it out.
///
/// ```
/// let replay = yut_parse::replay_with("3\nA back-do\na 걸\nW gae", yut_core::Rules::FAMILY)?;
/// assert_eq!(replay.moves().len(), 2);
/// # Ok::<(), yut_parse::Error>(())
/// ```
///
/// # Errors
///
/// As [`replay`]. For any other illegal move, [`Error::rule`] gives a [`yut_core::MoveError`].
pub fn replay_with(input: impl AsRef<[u8]>, start: impl Into<Replay>) -> Result<Replay, Error> {
    read(input.as_ref(), start.into(), 0, house_move)
}

fn read(
    input: &[u8],
    start: Replay,
    fewest_moves: usize,
    one_move: impl Fn(&str) -> Parsed<'_, Move>,
) -> Result<Replay, Error> {
    let text = Text::decode(input)?;
    let mut replayer = Replayer::new(&text, start);
    text.parse(|input| {
        let count = number("a move count", fewest_moves..=MAX_MOVES);
        let (input, count) = terminated(count, line_end).parse(input)?;
        let moves = numbered(count, |input, number| {
            let missing = format_args!("move {number} of {count}");
            let (rest, (line, played)) =
                preceded(expect(missing, not(eof)), consumed(&one_move)).parse(input)?;
            Ok((rest, replayer.play(line, played)?))
        });
        let end = format_args!("the end of the input, as the move count is {count}");
        terminated(moves, expect(end, eof)).parse(input)
    })?;
    Ok(replayer.replay)
}

#[inline]
fn judge_move(input: &str) -> Parsed<'_, Move> {
    let piece = word_of.map_opt(|[letter]| Piece::from_letter(letter.into()));
    let piece = verify(piece, |piece| piece.team() <= Team::Second);
    let sticks = word_of::<4>.map_opt(|letters| Throw::from_letters(&letters));
    (
        expect("a piece (one of ABCDabcd)", piece),
        expect("four sticks (each F or B)", sticks),
        line_end,
    )
        .map(|(piece, throw, ())| Move::new(piece, throw))
        .parse(input)
}

fn house_move(input: &str) -> Parsed<'_, Move> {
    let (rest, line) = take_till(|next| matches!(next, '\r' | '\n')).parse(input)?;
    let played = line.parse().map_err(|error| match error {
        ParseError::Word { index, expected, .. } => {
            Fault::expected(nth_word(line, index), expected)
        }
        other => Fault::expected(line, "a move").breaking(other),
    })?;
    line_end(rest).map(|(rest, ())| (rest, played))
}
