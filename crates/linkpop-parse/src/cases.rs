use std::iter::FusedIterator;

use judge_text::{Error, Text};
use linkpop_engine::{Board, Size};

use crate::grammar::{self, Gaps, Rows};

const NO_ROWS: Rows = [[None; Size::MAX_SIDE]; Size::MAX_SIDE];

/// Reads exactly one case of the judge's format. The closing `0 0` may be left out.
///
/// # Errors
///
/// Fails at the first mistake in the text, or at a second case.
pub fn board(input: impl AsRef<[u8]>) -> Result<Board, Error> {
    only_case(input.as_ref(), Gaps::Refused)
}

/// Like [`board`], but `..` is an empty cell.
///
/// # Errors
///
/// Fails as [`board`] does.
pub fn position(input: impl AsRef<[u8]>) -> Result<Board, Error> {
    only_case(input.as_ref(), Gaps::Allowed)
}

/// Reads a judge's input one case at a time, so memory does not grow with the number of cases.
///
/// # Errors
///
/// Fails if the input is past the size limit. The iterator reports any other mistake, and then ends.
pub fn cases(input: &(impl AsRef<[u8]> + ?Sized)) -> Result<Cases<'_>, Error> {
    Cases::new(input.as_ref(), Gaps::Refused)
}

/// Like [`cases`], but `..` is an empty cell.
///
/// # Errors
///
/// Fails as [`cases`] does.
pub fn positions(input: &(impl AsRef<[u8]> + ?Sized)) -> Result<Cases<'_>, Error> {
    Cases::new(input.as_ref(), Gaps::Allowed)
}

fn only_case(input: &[u8], gaps: Gaps) -> Result<Board, Error> {
    let mut rows = NO_ROWS;
    let case = |input| grammar::case(input, gaps, &mut rows);
    let (size, _) = Text::decode(input)?.parse((case, grammar::is_terminator))?;
    Ok(grammar::build(size, &rows))
}

/// The boards of an input, from [`cases`] or [`positions`].
#[derive(Clone, Debug)]
pub struct Cases<'a> {
    text: Text<'a>,
    gaps: Gaps,
    /// Where the next case starts, until the input has ended or failed.
    offset: Option<usize>,
    rows: Rows,
}

impl<'a> Cases<'a> {
    fn new(input: &'a [u8], gaps: Gaps) -> Result<Self, Error> {
        Ok(Self { text: Text::decode(input)?, gaps, offset: Some(0), rows: NO_ROWS })
    }

    /// Checks all the remaining cases before it hands out the first, for callers that print as they go.
    ///
    /// # Errors
    ///
    /// Fails at the first mistake in the text.
    pub fn checked(mut self) -> Result<impl Iterator<Item = Board> + Clone + use<'a>, Error> {
        let start = self.offset;
        while self.read()?.is_some() {}
        self.offset = start;
        Ok(self.map_while(Result::ok))
    }

    /// Reads the next case into `rows`.
    #[inline]
    fn read(&mut self) -> Result<Option<Size>, Error> {
        let Some(mut offset) = self.offset.take() else { return Ok(None) };
        let size =
            self.text.parse_next(&mut offset, |input| match grammar::is_terminator(input)? {
                (rest, true) => Ok((rest, None)),
                _ => {
                    grammar::case(input, self.gaps, &mut self.rows).map(|(rest, s)| (rest, Some(s)))
                }
            })?;
        self.offset = (size.is_some() && offset < self.text.as_str().len()).then_some(offset);
        Ok(size)
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Board, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self.read() {
            Ok(size) => Some(Ok(grammar::build(size?, &self.rows))),
            Err(error) => Some(Err(error)),
        }
    }
}

impl FusedIterator for Cases<'_> {}
