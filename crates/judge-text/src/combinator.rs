//! What nom lacks for good messages: a rule that names itself when it is missing, and a
//! repetition whose items know their number.

use std::fmt::Display;

use nom::Parser;
use nom::multi::count;

use crate::{Fault, Parsed, skip_spaces};

/// Short for a nom parser of judge text that gives a `T`.
///
/// ```
/// use judge_text::{Grammar, Text, number};
///
/// fn side<'a>() -> impl Grammar<'a, usize> {
///     number("a side", 1..=30)
/// }
/// assert_eq!(Text::decode(b"3 4")?.parse((side(), side()))?, (3, 4));
/// # Ok::<(), judge_text::Error>(())
/// ```
pub trait Grammar<'a, T>: Parser<&'a str, Output = T, Error = Fault<'a>> {}

impl<'a, T, P: Parser<&'a str, Output = T, Error = Fault<'a>>> Grammar<'a, T> for P {}

/// Runs `parser` after any spaces. If it does not match, the input is refused for lack of `what`.
///
/// ```
/// use judge_text::{Text, expect};
/// use nom::bytes::complete::tag;
///
/// let error = Text::decode(b"no")?.parse(expect("consent", tag("yes"))).unwrap_err();
/// assert_eq!((error.expected(), error.found()), ("consent", "`no`"));
/// # Ok::<(), judge_text::Error>(())
/// ```
#[inline]
pub fn expect<'a, T>(what: impl Display, parser: impl Grammar<'a, T>) -> impl Grammar<'a, T> {
    expect_with(parser, move |at| Fault::expected(at, &what))
}

/// Like [`expect`], but `fault` makes the message, given the text that did not match.
///
/// ```
/// use judge_text::{Fault, Text, expect_with};
/// use nom::character::complete::digit1;
///
/// let digits = expect_with(digit1, |at| Fault::expected_char(at, "a digit"));
/// assert_eq!(Text::decode(b"ten")?.parse(digits).unwrap_err().found(), "`t`");
/// # Ok::<(), judge_text::Error>(())
/// ```
#[inline]
pub fn expect_with<'a, T>(
    mut parser: impl Grammar<'a, T>,
    fault: impl Fn(&'a str) -> Fault<'a>,
) -> impl Grammar<'a, T> {
    move |input: &'a str| {
        let input = skip_spaces(input);
        match parser.parse(input) {
            Err(nom::Err::Error(_)) => Err(fault(input).into()),
            result => result,
        }
    }
}

/// nom's `count`, but `item` is told its number, from 1, so that it can say which one is missing.
///
/// ```
/// use judge_text::{Text, expect, numbered};
/// use nom::{Parser, character::complete::alpha1};
///
/// let names = numbered(3, |input, n| expect(format_args!("name {n}"), alpha1).parse(input));
/// assert_eq!(Text::decode(b"do gae")?.parse(names).unwrap_err().expected(), "name 3");
/// # Ok::<(), judge_text::Error>(())
/// ```
#[inline]
pub fn numbered<'a, T>(
    items: usize,
    mut item: impl FnMut(&'a str, usize) -> Parsed<'a, T>,
) -> impl Grammar<'a, Vec<T>> {
    move |input: &'a str| {
        let mut number = 0;
        let next = |input| {
            number += 1;
            item(input, number)
        };
        count(next, items).parse(input)
    }
}
