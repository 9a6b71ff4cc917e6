//! Each text form, read back. Hangul may be composed or decomposed.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;
use core::str::FromStr;

use crate::hangul::composed;
use crate::{
    Action, Move, Outcome, ParseError, ParseThrowError, Phase, Piece, PieceSet, Place, Pool,
    Position, Station, Team, Throw, Way,
};

/// Implements `FromStr` from what is expected and a function that gives an `Option`.
macro_rules! parses {
    ($($value:ty: $expected:expr, $read:expr;)*) => {$(
        impl FromStr for $value {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                let read: fn(&str) -> Option<Self> = $read;
                read(&composed(text.trim())).ok_or_else(|| ParseError::new($expected, text))
            }
        }
    )*};
}

const A_PIECE: &str = "a piece (one of ABCDabcdWXYZwxyz)";

parses! {
    Team: "a team (one of AaWw)", |text| named(Team::ALL, text);
    Piece: A_PIECE, piece;
    PieceSet: "pieces, such as `ACD`", |text| text.chars().map(Piece::from_letter).collect();
    Way: "`short` or `long`", way;
    Station: "a station, such as `앞밭` or `apbat`", station;
    Place: "a station, `waiting` or `finished`", place;
    Pool: "throws that move, such as `mo gae`, or `nothing`", pool;
    Action: "a throw or a move, such as `gae` or `A gae`", action;
    Phase: "`throw`, `move` or the like of `won by A`", phase;
    Outcome: "what a legal move does, such as `a do: waiting → 도, captures A`", outcome;
}

/// The one of `values` that displays as `text`.
fn named<T: Display>(values: impl IntoIterator<Item = T>, text: &str) -> Option<T> {
    values.into_iter().find(|value| value.to_string() == text)
}

fn piece(text: &str) -> Option<Piece> {
    Piece::from_letter(text.parse().ok()?)
}

fn way(text: &str) -> Option<Way> {
    [Way::Short, Way::Long].into_iter().find(|way| way.name().eq_ignore_ascii_case(text))
}

fn throw(text: &str) -> Option<Throw> {
    Throw::from_letters(text.as_bytes()).or_else(|| {
        let text = composed(text);
        let names = |throw: Throw| [throw.romanised(), throw.korean()].map(|name| (name, throw));
        let usual = Throw::ALL.into_iter().chain([Throw::Nak]).flat_map(names);
        let others = ["backdo", "백도", "뒷도"].map(|name| (name, Throw::BackDo));
        usual.chain(others).find(|(name, _)| name.eq_ignore_ascii_case(&text)).map(|found| found.1)
    })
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
    let words = text.split(',').flat_map(str::split_whitespace);
    let throws = words.map(|word| throw(word).filter(|&throw| throw != Throw::Nak));
    named([Pool::default()], text).or_else(|| throws.collect())
}

fn action(text: &str) -> Option<Action> {
    throw(text).map(Action::Throw).or_else(|| text.parse().map(Action::Move).ok())
}

fn phase(text: &str) -> Option<Phase> {
    named([Phase::Throw, Phase::Move].into_iter().chain(Team::ALL.map(Phase::Won)), text)
}

fn outcome(text: &str) -> Option<Outcome> {
    let (mover, rest) = text.split_once(": ")?;
    let played: Move = mover.parse().ok()?;
    let from = place(rest.split(' ').next()?)?;
    let pieces = |verb| match rest.split(", ").find_map(|clause| clause.strip_prefix(verb)) {
        Some(letters) => letters.parse().ok(),
        None => Some(PieceSet::default()),
    };
    let met = pieces("joins")?.iter().chain(pieces("captures")?.iter()).collect();
    named(Outcome::candidates(played, from, pieces("carries")?, met), &format!("{played}: {rest}"))
}

impl FromStr for Throw {
    type Err = ParseThrowError;

    fn from_str(text: &str) -> Result<Self, ParseThrowError> {
        throw(text.trim()).ok_or(ParseThrowError)
    }
}

/// Reads a piece, a throw and maybe a way. An error is a [`ParseError::Word`].
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = text.split_whitespace();
        let words = [(); 4].map(|()| words.next().unwrap_or_default());
        let wrong = |index, expected| ParseError::word(index, expected, words[index]);
        let piece = piece(words[0]).ok_or_else(|| wrong(0, A_PIECE))?;
        let throw = throw(words[1]).ok_or_else(|| wrong(1, ParseThrowError::EXPECTED))?;
        let way = match words[2] {
            "" => Way::Short,
            word => way(word).ok_or_else(|| wrong(2, "`long`, `short` or the end of the line"))?,
        };
        words[3].is_empty().ok_or_else(|| wrong(3, "the end of the line"))?;
        Ok(Self { piece, throw, way })
    }
}

/// Reads what `{:#}` or `{:?}` writes, or its last line alone, in which the order is free. Of a
/// game's `{:#}`, it passes over the line about the turn.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = composed(text);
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
