//! Each text form, read back.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;
use core::str::FromStr;

use crate::{
    Action, Move, Outcome, ParseError, Phase, Piece, PieceSet, Place, Pool, Position, Station,
    Team, Throw, Way,
};

/// Implements `FromStr` from what is expected and a function that gives an `Option`.
macro_rules! parses {
    ($($value:ty: $expected:literal, $read:expr;)*) => {$(
        impl FromStr for $value {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                let read: fn(&str) -> Option<Self> = $read;
                read(text.trim()).ok_or_else(|| ParseError::new($expected, text))
            }
        }
    )*};
}

parses! {
    Team: "a team (one of AaWw)", |text| named(Team::ALL, text);
    Piece: "a piece (one of ABCDabcdWXYZwxyz)", |text| Piece::from_letter(text.parse().ok()?);
    PieceSet: "pieces, such as `ACD`", |text| text.chars().map(Piece::from_letter).collect();
    Way: "`short` or `long`", |text| named([Way::Short, Way::Long], text);
    Station: "a station, such as `앞밭` or `apbat`", station;
    Place: "a station, `waiting` or `finished`", place;
    Pool: "throws that move, such as `mo gae`, or `nothing`", pool;
    Move: "a move, such as `A gae` or `A gae long`", played;
    Action: "a throw or a move, such as `gae` or `A gae`", action;
    Phase: "`throw`, `move` or the like of `won by A`", phase;
    Outcome: "what a legal move does, such as `a do: waiting → 도, captures A`", outcome;
}

/// The one of `values` that displays as `text`.
fn named<T: Display>(values: impl IntoIterator<Item = T>, text: &str) -> Option<T> {
    values.into_iter().find(|value| value.to_string() == text)
}

fn station(text: &str) -> Option<Station> {
    let is_named = |it: &Station| it.korean() == text || it.romanised().eq_ignore_ascii_case(text);
    Station::ALL.into_iter().find(is_named)
}

fn place(text: &str) -> Option<Place> {
    let off_board = [Place::Waiting, Place::Finished].into_iter().find(|it| it.name() == text);
    off_board.or_else(|| station(text).map(Place::At))
}

fn pool(text: &str) -> Option<Pool> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let throws = words.map(|word| word.parse().ok().filter(|&throw| throw != Throw::Nak));
    named([Pool::default()], text).or_else(|| throws.collect())
}

fn played(text: &str) -> Option<Move> {
    let mut words = text.split_whitespace();
    let piece = words.next()?.parse().ok()?;
    let throw = words.next()?.parse().ok()?;
    let way = words.next().map_or(Ok(Way::Short), str::parse).ok()?;
    words.next().is_none().then_some(Move { piece, throw, way })
}

fn action(text: &str) -> Option<Action> {
    text.parse().map(Action::Throw).ok().or_else(|| played(text).map(Action::Move))
}

fn phase(text: &str) -> Option<Phase> {
    named([Phase::Throw, Phase::Move].into_iter().chain(Team::ALL.map(Phase::Won)), text)
}

fn outcome(text: &str) -> Option<Outcome> {
    let (mover, rest) = text.split_once(": ")?;
    let from = place(rest.split(' ').next()?)?;
    let pieces = |verb| match rest.split(", ").find_map(|clause| clause.strip_prefix(verb)) {
        Some(letters) => letters.parse().ok(),
        None => Some(PieceSet::default()),
    };
    let met = pieces("joins")?.iter().chain(pieces("captures")?.iter()).collect();
    named(Outcome::candidates(played(mover)?, from, pieces("carries")?, met), text)
}

/// Reads what `{:#}` or `{:?}` writes, or its last line alone, in which the order is free. Of a
/// game's `{:#}`, it passes over the line about the turn.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = match text.trim().split_once('\n') {
            Some((first, rest)) if first.starts_with("turn: ") => rest,
            _ => text.trim(),
        };
        let (picture, line) = text.rsplit_once('\n').unwrap_or(("", text));
        let mut pieces = Vec::new();
        for group in line.split(',') {
            let expected = || ParseError::new("pieces and their place, such as `AB 걸`", group);
            let (letters, route) = group.trim().split_once(' ').ok_or_else(expected)?;
            let mut route = route.split(" via ");
            let place: Place = route.next().unwrap_or_default().parse()?;
            let via = route.map(str::parse).collect::<Result<Vec<Station>, _>>()?;
            for letter in letters.chars() {
                pieces.push((letter.to_string().parse::<Piece>()?, (place, via.clone())));
            }
        }
        pieces.sort();

        let by_team = pieces.chunk_by(|(one, _), (other, _)| one.team() == other.team());
        let teams: Vec<Vec<_>> =
            by_team.map(|team| team.iter().map(|(_, route)| route.clone()).collect()).collect();
        let position = Self::from_routes(&teams)?;
        if !position.pieces().map(|(piece, _)| piece).eq(pieces.iter().map(|&(piece, _)| piece)) {
            return Err(ParseError::new("the first teams and letters, each piece once", line));
        }
        let drawn = format!("{position:#}");
        let drawn = drawn.rsplit_once('\n').unwrap_or_default().0;
        if !picture.is_empty() && !drawn.split_whitespace().eq(picture.split_whitespace()) {
            return Err(ParseError::new("a picture that agrees with its last line", picture));
        }
        Ok(position)
    }
}
