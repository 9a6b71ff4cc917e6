//! The grammar of one move.

use judge_text::{Fault, Parsed, escape, line_end, word};
use nom::Parser;
use yut_core::{Move, Piece, Team, Throw, Way};

/// A move as the judge takes it: `A FFBB`.
#[inline]
pub(crate) fn judge_move(input: &str) -> Parsed<'_, Move> {
    (piece, sticks, line_end).map(|(piece, throw, ())| Move::new(piece, throw)).parse(input)
}

/// A move that may name its throw and its way: `A 개 long`.
#[inline]
pub(crate) fn family_move(input: &str) -> Parsed<'_, Move> {
    (piece, throw, way, line_end)
        .map(|(piece, throw, way, ())| Move { piece, throw, way })
        .parse(input)
}

#[inline]
fn piece(input: &str) -> Parsed<'_, Piece> {
    let (rest, letter) = word(input)?;
    let piece = match *letter.as_bytes() {
        [letter] => Piece::from_letter(letter.into()).filter(|piece| piece.team() <= Team::Second),
        _ => None,
    };
    Ok((rest, piece.ok_or_else(|| Fault::expected(letter, "a piece (one of ABCDabcd)"))?))
}

#[inline]
fn sticks(input: &str) -> Parsed<'_, Throw> {
    let (rest, letters) = word(input)?;
    let throw = Throw::from_letters(letters.as_bytes());
    Ok((rest, throw.ok_or_else(|| Fault::expected(letters, "four sticks (each F or B)"))?))
}

#[inline]
fn throw(input: &str) -> Parsed<'_, Throw> {
    let (rest, name) = word(input)?;
    Ok((rest, name.parse().map_err(|_| unknown_throw(name))?))
}

#[cold]
fn unknown_throw(name: &str) -> Fault<'_> {
    let names =
        [Throw::ALL.map(Throw::romanised), Throw::ALL.map(Throw::korean)].concat().join(" ");
    let fault = Fault::expected(name, format_args!("four sticks (each F or B) or one of {names}"));
    // Such a name looks right on screen, so quoting it alone would explain nothing.
    let is_jamo = |letter| matches!(letter, '\u{1100}'..='\u{11ff}');
    if name.chars().count() <= 5 && name.contains(is_jamo) {
        fault.found(format_args!("`{}` in decomposed Hangul (NFD); save it as NFC", escape(name)))
    } else {
        fault
    }
}

#[inline]
fn way(input: &str) -> Parsed<'_, Way> {
    let (rest, name) = word(input)?;
    if name.is_empty() || name.eq_ignore_ascii_case("short") {
        Ok((rest, Way::Short))
    } else if name.eq_ignore_ascii_case("long") {
        Ok((rest, Way::Long))
    } else {
        Err(Fault::expected(name, "`long`, `short` or the end of the line").into())
    }
}
