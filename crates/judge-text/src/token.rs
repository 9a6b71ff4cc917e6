//! The tokens that all formats are made of.
//!
//! A token that does not match lets `alt` try the next rule. [`number`] and [`line_end`] have no
//! alternative in any format, so they refuse the input themselves.

use std::ops::RangeInclusive;

use nom::Parser;
use nom::bytes::complete::{take_till, take_while};
use nom::character::complete::{digit1, satisfy};
use nom::combinator::{fail, not};
use nom::sequence::{delimited, preceded, terminated};

use crate::space::is_space;
use crate::{Fault, Grammar, Parsed, expect, expect_with};

/// Any number of spaces, tabs, no-break spaces and the like.
#[inline]
pub(crate) fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(is_space)(input)
}

/// The line's next run of characters other than white space, which is empty at the line's end.
///
/// ```
/// assert_eq!(judge_text::word("  two words").unwrap(), (" words", "two"));
/// ```
///
/// # Errors
///
/// Never fails; the result type is there for nom's combinators.
#[inline]
pub fn word(input: &str) -> Parsed<'_, &str> {
    preceded(spaces, take_till(char::is_whitespace)).parse(input)
}

/// A word of exactly `N` bytes, such as a block or four sticks. Knowing its length, this is several
/// times as fast as [`word`].
///
/// ```
/// assert_eq!(judge_text::word_of("AS BD").unwrap(), (" BD", *b"AS"));
/// assert!(judge_text::word_of::<2>("ASBD").is_err());
/// ```
///
/// # Errors
///
/// Does not match unless a word ends after `N` bytes. It is for the caller to judge those bytes.
#[inline(always)]
pub fn word_of<const N: usize>(input: &str) -> Parsed<'_, [u8; N]> {
    match (input.as_bytes().first_chunk(), input.get(N..)) {
        (Some(&word), Some(rest)) if rest.starts_with(' ') || word_end(rest).is_ok() => {
            Ok((rest, word))
        }
        _ => fail().parse(input),
    }
}

/// The place where a word ends. It reads nothing.
#[inline]
fn word_end(input: &str) -> Parsed<'_, ()> {
    not(satisfy(|next| !next.is_whitespace())).parse(input)
}

/// The end of a line or of the input, with the blank lines and indentation that follow.
///
/// ```
/// assert_eq!(judge_text::line_break(" \r\n\n  x").unwrap(), ("x", ()));
/// ```
///
/// # Errors
///
/// Does not match if anything but spaces is left on the line.
#[inline]
pub fn line_break(input: &str) -> Parsed<'_, ()> {
    delimited(spaces, word_end, take_while(char::is_whitespace)).parse(input)
}

/// A [`line_break`] that has to be there. See the [crate's example](crate).
///
/// # Errors
///
/// Refuses the input if anything but spaces is left on the line.
#[inline]
pub fn line_end(input: &str) -> Parsed<'_, ()> {
    expect("the end of the line", line_break).parse(input)
}

/// A word of decimal digits whose value is in `range`. Messages call it `what`: "a row count".
/// See the [crate's example](crate).
#[inline]
pub fn number<'a>(what: &'static str, range: RangeInclusive<usize>) -> impl Grammar<'a, usize> {
    let (min, max) = range.clone().into_inner();
    let digits = || terminated(digit1, word_end);
    let in_range = move |digits: &str| digits.parse().ok().filter(|value| range.contains(value));
    expect_with(digits().map_opt(in_range), move |at| {
        let fault = Fault::expected(at, format_args!("{what} from {min} to {max}"));
        if digits().parse(at).is_ok() { fault.past_limit() } else { fault }
    })
}
