//! Tokens. Each skips the spaces before it; only [`line_end`] and [`skip_blank`] leave a line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use nom::Parser;

use crate::{Fault, Parsed};

pub(crate) const LINE_BREAKS: [char; 2] = ['\r', '\n'];

/// `input` without its leading spaces, tabs, no-break spaces and the like.
#[inline]
pub fn skip_spaces(input: &str) -> &str {
    input.trim_start_matches(|c: char| c.is_whitespace() && !LINE_BREAKS.contains(&c))
}

/// `input` without its leading white space, line breaks included.
#[inline]
pub fn skip_blank(input: &str) -> &str {
    input.trim_start()
}

/// Whether nothing but spaces is left on the line.
#[inline]
pub fn at_line_end(input: &str) -> bool {
    skip_spaces(input).chars().next().is_none_or(|c| LINE_BREAKS.contains(&c))
}

/// The end of a line or of the input, with the blank lines and indentation that follow.
///
/// # Errors
///
/// Fails if anything but spaces is left on the line.
#[inline]
pub fn line_end(input: &str) -> Parsed<'_, ()> {
    if at_line_end(input) {
        Ok((skip_blank(input), ()))
    } else {
        Err(Fault::expected(skip_spaces(input), "the end of the line").into())
    }
}

/// The line's next run of characters other than white space, which is empty at the line's end.
///
/// # Errors
///
/// Never fails; the result type is there for nom's combinators.
#[inline]
pub fn word(input: &str) -> Parsed<'_, &str> {
    let (word, rest) = split_word(skip_spaces(input));
    Ok((rest, word))
}

#[inline]
pub(crate) fn split_word(input: &str) -> (&str, &str) {
    input.split_at(input.find(char::is_whitespace).unwrap_or(input.len()))
}

/// A word of decimal digits whose value is in `range`. Messages call it `what`: "a row count".
#[inline]
pub fn number<'a>(
    what: &'static str,
    range: RangeInclusive<usize>,
) -> impl Parser<&'a str, Output = usize, Error = Fault<'a>> {
    move |input: &'a str| {
        let (rest, digits) = word(input)?;
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        match digits.parse() {
            Ok(value) if is_number && range.contains(&value) => Ok((rest, value)),
            _ => {
                let (min, max) = (range.start(), range.end());
                let fault = Fault::expected(digits, format_args!("{what} from {min} to {max}"));
                Err(if is_number { fault.past_limit() } else { fault }.into())
            }
        }
    }
}

/// Runs `parser` after any spaces. If it does not match, the input is refused for lack of `what`.
#[inline]
pub fn expect<'a, T>(
    what: impl Display,
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = T, Error = Fault<'a>> {
    move |input: &'a str| {
        let input = skip_spaces(input);
        parser.parse(input).map_err(|error| match error {
            nom::Err::Failure(_) => error,
            _ => Fault::expected(input, &what).into(),
        })
    }
}
