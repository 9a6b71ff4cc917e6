use std::fmt::Display;
use std::sync::Arc;

use crate::error::{Cause, Error, ErrorKind, Report};
use crate::escape::escape_start;
use crate::excerpt::Excerpt;
use crate::token::{at_line_end, split_word};

/// How much of an unexpected word a message quotes.
const QUOTED_CHARACTERS: usize = 20;

/// The result of a nom parser over judge text.
pub type Parsed<'a, T> = nom::IResult<&'a str, T, Fault<'a>>;

/// A mistake on its way out of a grammar; [`Text`](crate::Text) turns it into an [`Error`].
///
/// `.into()` makes it a [`nom::Err::Failure`], which no combinator backtracks over.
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
        Self::expected(&at[..at.ceil_char_boundary(1)], what)
    }

    /// Describes what was found, in place of the quotation. Pass the input's own text through
    /// [`escape`](crate::escape) first.
    pub fn found(self, what: impl Display) -> Self {
        self.with(|detail| detail.found = Some(what.to_string()))
    }

    /// Marks the fault as an [`ErrorKind::Limit`].
    pub fn past_limit(self) -> Self {
        self.with(|detail| detail.kind = Some(ErrorKind::Limit))
    }

    /// Marks the fault as an [`ErrorKind::Rule`]. The message ends with `rule` as a note, and
    /// [`Error::rule`] gives it back.
    pub fn breaking(self, rule: impl std::error::Error + Send + Sync + 'static) -> Self {
        self.with(|detail| {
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
        let Detail { kind, expected, found, cause } = *self.detail.unwrap_or_default();
        let (before, after) = split_at_slice(text, self.at);
        let by_place = if after.is_empty() { ErrorKind::CutOff } else { ErrorKind::Syntax };
        Error(Box::new(Report {
            kind: kind.unwrap_or(by_place),
            excerpt: Excerpt::between(before, after),
            expected: expected.unwrap_or_else(|| "something else".into()),
            found: found.unwrap_or_else(|| describe(self.at, after)),
            cause,
        }))
    }
}

/// Splits `text` where `slice` starts, or at its end if `slice` is no part of it.
pub(crate) fn split_at_slice<'a>(text: &'a str, slice: &str) -> (&'a str, &'a str) {
    let offset = slice.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    text.split_at(text.floor_char_boundary(offset))
}

/// Names the start of `rest`, quoting no further than `at` reaches.
fn describe(at: &str, rest: &str) -> String {
    let (word, _) = split_word(at);
    if rest.is_empty() {
        "the end of the input".into()
    } else if at_line_end(rest) {
        "the end of the line".into()
    } else if rest.starts_with(char::is_whitespace) {
        "a space".into()
    } else if word.chars().take(QUOTED_CHARACTERS).any(|c| c == char::REPLACEMENT_CHARACTER) {
        "bytes that are not UTF-8".into()
    } else {
        let quoted = if word.is_empty() { split_word(rest).0 } else { word };
        format!("`{}`", escape_start(quoted, QUOTED_CHARACTERS))
    }
}

impl<'a> From<Fault<'a>> for nom::Err<Fault<'a>> {
    fn from(fault: Fault<'a>) -> Self {
        Self::Failure(fault)
    }
}

impl<'a> nom::error::ParseError<&'a str> for Fault<'a> {
    fn from_error_kind(at: &'a str, _: nom::error::ErrorKind) -> Self {
        Self { at, detail: None }
    }

    fn append(_: &'a str, _: nom::error::ErrorKind, innermost: Self) -> Self {
        innermost
    }
}
