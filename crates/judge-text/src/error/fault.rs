use std::fmt::Display;
use std::sync::Arc;

use super::escape::escape_start;
use super::excerpt::Excerpt;
use super::location::split_at_slice;
use super::{Cause, Error, ErrorKind, Report};
use crate::space::at_line_end;

/// How much of an unexpected word a message quotes.
const QUOTED_CHARACTERS: usize = 20;

/// The result of a nom parser over judge text.
pub type Parsed<'a, T> = nom::IResult<&'a str, T, Fault<'a>>;

/// A mistake on its way out of a grammar; [`Text`](crate::Text) turns it into an [`Error`].
///
/// `.into()` makes it a [`nom::Err::Failure`], which no combinator backtracks over.
///
/// ```
/// use judge_text::{Fault, Text};
///
/// let text = Text::decode(b"1,5")?;
/// let fault = Fault::expected_char(&text.as_str()[1..], "a digit").note("write 1.5");
/// assert_eq!(
///     text.error(fault).to_string(),
///     "line 1, column 2: expected a digit, found `,`\n1 | 1,5\n  |  ^\nnote: write 1.5"
/// );
/// # Ok::<(), judge_text::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fault<'a> {
    at: &'a str,
    /// Absent in nom's own errors, which are often discarded and so must be free to make.
    detail: Option<Box<Detail>>,
}

#[derive(Clone, Debug, Default)]
struct Detail {
    kind: Option<ErrorKind>,
    expected: Option<String>,
    found: Option<String>,
    note: Option<String>,
    cause: Option<Cause>,
}

impl<'a> Fault<'a> {
    /// `what` should start at `at`, a slice of the input. The message quotes the word there.
    #[cold]
    pub fn expected(at: &'a str, what: impl Display) -> Self {
        Self { at, detail: None }.with(|detail| detail.expected = Some(what.to_string()))
    }

    /// Like [`expected`](Self::expected), but the message quotes only one character.
    #[cold]
    pub fn expected_char(at: &'a str, what: impl Display) -> Self {
        Self::expected(&at[..at.chars().next().map_or(0, char::len_utf8)], what)
    }

    /// Describes what was found, in place of the quotation. Pass the input's own text through
    /// [`escape`](crate::escape) first.
    pub fn found(self, what: impl Display) -> Self {
        self.with(|detail| detail.found = Some(what.to_string()))
    }

    /// Ends the message with a line of advice.
    pub fn note(self, advice: impl Display) -> Self {
        self.with(|detail| detail.note = Some(advice.to_string()))
    }

    /// Marks the fault as an [`ErrorKind::Limit`].
    pub fn past_limit(self) -> Self {
        self.with(|detail| detail.kind = Some(ErrorKind::Limit))
    }

    /// Marks the fault as an [`ErrorKind::Rule`]. The message ends with `rule` as a note, and
    /// [`Error::rule`] gives it back.
    pub fn breaking(self, rule: impl std::error::Error + Send + Sync + 'static) -> Self {
        self.note(&rule).with(|detail| {
            detail.kind = Some(ErrorKind::Rule);
            detail.cause = Some(Arc::new(rule));
        })
    }

    fn with(mut self, change: impl FnOnce(&mut Detail)) -> Self {
        change(self.detail.get_or_insert_default());
        self
    }

    #[cold]
    pub(crate) fn locate(self, text: &str) -> Error {
        let Detail { kind, expected, found, note, cause } = *self.detail.unwrap_or_default();
        let (before, after) = split_at_slice(text, self.at);
        let by_place = if after.is_empty() { ErrorKind::CutOff } else { ErrorKind::Syntax };
        Error(Box::new(Report {
            kind: kind.unwrap_or(by_place),
            excerpt: Excerpt::between(before, after),
            expected: expected.unwrap_or_else(|| "something else".into()),
            found: found.unwrap_or_else(|| describe(self.at, after)),
            note,
            cause,
        }))
    }
}

/// Names the start of `rest`, quoting no further than `at` reaches.
fn describe(at: &str, rest: &str) -> String {
    let quoted = if at.is_empty() { rest } else { at };
    let word = escape_start(quoted, char::is_whitespace, QUOTED_CHARACTERS);
    if rest.is_empty() {
        "the end of the input".into()
    } else if at_line_end(rest) {
        "the end of the line".into()
    } else if word.is_empty() {
        "a space".into()
    } else if word.contains(char::REPLACEMENT_CHARACTER) {
        "bytes that are not UTF-8".into()
    } else {
        format!("`{word}`")
    }
}

impl<'a> From<Fault<'a>> for nom::Err<Fault<'a>> {
    fn from(fault: Fault<'a>) -> Self {
        Self::Failure(fault)
    }
}

impl<'a> nom::error::ParseError<&'a str> for Fault<'a> {
    #[inline]
    fn from_error_kind(at: &'a str, _: nom::error::ErrorKind) -> Self {
        Self { at, detail: None }
    }

    #[inline]
    fn append(_: &'a str, _: nom::error::ErrorKind, innermost: Self) -> Self {
        innermost
    }
}
