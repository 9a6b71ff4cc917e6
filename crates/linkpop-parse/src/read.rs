//! Whole inputs, one case at a time.

use std::iter::FusedIterator;

use judge_text::{Error, Text};
use linkpop_engine::Board;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;
use nom::sequence::terminated;

use crate::case::{Case, Format};
use crate::grammar::{case, terminator};

/// How many boards [`Cases::checked`] keeps, so that a contest's input is read only once.
const KEPT_BOARDS: usize = 32;

/// Reads exactly one case of the judge's format. The closing `0 0` may be left out.
///
/// ```
/// assert_eq!(linkpop_parse::board("1 3\nAS bd AS")?.to_string(), "ABA");
/// assert_eq!(linkpop_parse::board("1 2\nAS aS").unwrap_err().found(), "`a` after `A`");
/// # Ok::<(), linkpop_parse::Error>(())
/// ```
///
/// # Errors
///
/// Fails at the first mistake in the text, or at a second case. Lower case reads as upper case, so
/// a symbol written both ways in one case is a mistake.
pub fn board(input: impl AsRef<[u8]>) -> Result<Board, Error> {
    only_case(input.as_ref(), Format::Judge)
}

/// Like [`board`], but for any position.
///
/// `..` is an empty cell, `##` is a wall, and the header may end in the name of a
/// [`Mode`](linkpop_engine::Mode). All 62 symbols are kept apart; only a case without any capital,
/// even among its headings, reads as upper case.
///
/// ```
/// assert_eq!(linkpop_parse::position("1 5\nAS aS .. ## 7D")?.to_string(), "Aa.#7");
/// # Ok::<(), linkpop_parse::Error>(())
/// ```
///
/// # Errors
///
/// Fails at the first mistake in the text, or at a second case. For headings that go against the
/// mode, [`Error::rule`] gives a [`SetupError`](linkpop_engine::SetupError).
pub fn position(input: impl AsRef<[u8]>) -> Result<Board, Error> {
    only_case(input.as_ref(), Format::Position)
}

/// Reads a judge's input one case at a time, so memory does not grow with the number of cases.
///
/// ```
/// let mut cases = linkpop_parse::cases("1 2\nAS BS\n1 1\nAX\n0 0")?;
/// assert_eq!(cases.next().unwrap()?.to_string(), "AB");
/// assert_eq!(cases.next().unwrap().unwrap_err().position().line, 4);
/// # Ok::<(), linkpop_parse::Error>(())
/// ```
///
/// # Errors
///
/// Fails if the input is past the size limit. The iterator reports any other mistake, and then ends.
pub fn cases(input: &(impl AsRef<[u8]> + ?Sized)) -> Result<Cases<'_>, Error> {
    Cases::new(input.as_ref(), Format::Judge)
}

/// Like [`cases`], but each case is a [`position`].
///
/// ```
/// let boards = linkpop_parse::positions("1 2\nAS ..\n1 1\n##\n0 0")?.checked()?;
/// assert!(boards.map(|board| board.to_string()).eq(["A.", "#"]));
/// # Ok::<(), linkpop_parse::Error>(())
/// ```
///
/// # Errors
///
/// Fails as [`cases`] does.
pub fn positions(input: &(impl AsRef<[u8]> + ?Sized)) -> Result<Cases<'_>, Error> {
    Cases::new(input.as_ref(), Format::Position)
}

fn only_case(input: &[u8], format: Format) -> Result<Board, Error> {
    let text = Text::decode(input)?;
    Ok(text.parse(terminated(|input| case(input, format), opt(terminator)))?.board())
}

/// The boards of an input, from [`cases`] or [`positions`], which have examples.
#[derive(Clone, Debug)]
pub struct Cases<'a> {
    text: Text<'a>,
    format: Format,
    /// Where the next case starts, until the input has ended or failed.
    offset: Option<usize>,
}

impl<'a> Cases<'a> {
    fn new(input: &'a [u8], format: Format) -> Result<Self, Error> {
        Ok(Self { text: Text::decode(input)?, format, offset: Some(0) })
    }

    /// Checks all the remaining cases before it hands out the first, for callers that print as they go.
    ///
    /// # Errors
    ///
    /// Fails at the first mistake in the text.
    pub fn checked(mut self) -> Result<impl Iterator<Item = Board> + Clone + use<'a>, Error> {
        let kept: Vec<Board> = self.by_ref().take(KEPT_BOARDS).collect::<Result<_, _>>()?;
        let after_kept = self.offset;
        while self.read()?.is_some() {}
        self.offset = after_kept;
        Ok(kept.into_iter().chain(self.map_while(Result::ok)))
    }

    fn read(&mut self) -> Result<Option<Case>, Error> {
        let Some(mut offset) = self.offset.take() else { return Ok(None) };
        let case = |input| case(input, self.format);
        let case =
            self.text.parse_next(&mut offset, alt((terminator.map(|()| None), case.map(Some))))?;
        self.offset = (offset < self.text.as_str().len()).then_some(offset);
        Ok(case)
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().map(|case| case.as_ref().map(Case::board)).transpose()
    }
}

impl FusedIterator for Cases<'_> {}
