//! The grammar of one move.
//!
//! ```text
//! judge's move = piece sticks ⏎                  A FFBB
//! family move  = piece (sticks | name) way? ⏎    W 개 long
//! way          = "short" | "long"
//! ```

use judge_text::{
    Fault, Grammar, Parsed, escape, expect, expect_with, line_break, line_end, word, word_of,
};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{peek, value, verify};
use yut_core::{Move, Piece, Team, Throw, Way};

#[inline]
pub(crate) fn judge_move(input: &str) -> Parsed<'_, Move> {
    let piece = verify(piece(), |piece| piece.team() <= Team::Second);
    let sticks = word_of::<4>.map_opt(|letters| Throw::from_letters(&letters));
    (
        expect("a piece (one of ABCDabcd)", piece),
        expect("four sticks (each F or B)", sticks),
        line_end,
    )
        .map(|(piece, throw, ())| Move::new(piece, throw))
        .parse(input)
}

#[inline]
pub(crate) fn family_move(input: &str) -> Parsed<'_, Move> {
    (
        expect("a piece (one of ABCDabcdWXYZwxyz)", piece()),
        expect_with(word.map_opt(|name| name.parse().ok()), unknown_throw),
        expect("`long`, `short` or the end of the line", way()),
        line_end,
    )
        .map(|(piece, throw, way, ())| Move { piece, throw, way })
        .parse(input)
}

#[inline]
fn piece<'a>() -> impl Grammar<'a, Piece> {
    word_of.map_opt(|[letter]| Piece::from_letter(letter.into()))
}

#[inline]
fn way<'a>() -> impl Grammar<'a, Way> {
    let keyword = |name| verify(word, move |word: &str| word.eq_ignore_ascii_case(name));
    alt((
        value(Way::Short, peek(line_break)),
        value(Way::Short, keyword("short")),
        value(Way::Long, keyword("long")),
    ))
}

#[cold]
fn unknown_throw(at: &str) -> Fault<'_> {
    let throws = Throw::ALL.into_iter().chain([Throw::Nak]);
    let names: Vec<_> =
        throws.clone().map(Throw::romanised).chain(throws.map(Throw::korean)).collect();
    let names = names.join(" ");
    let fault = Fault::expected(at, format_args!("four sticks (each F or B) or one of {names}"));
    // Such a name looks right on screen, so quoting it alone would explain nothing.
    let name = at.split(char::is_whitespace).next().unwrap_or_default();
    let is_jamo = |letter| matches!(letter, '\u{1100}'..='\u{11ff}');
    if name.chars().count() <= 5 && name.contains(is_jamo) {
        fault.found(format_args!("`{}` in decomposed Hangul (NFD); save it as NFC", escape(name)))
    } else {
        fault
    }
}
