//! A small board with the stations' names, and under it a line that says everything.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use crate::{Position, Station};

const ROWS: i32 = 11;

pub(super) fn write(position: &Position, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut from_the_left = Station::ALL;
    from_the_left.sort_by_key(|station| station.point().1);
    for row in 0..ROWS {
        let mut written = 0;
        for station in
            from_the_left.into_iter().filter(|station| (station.point().0 + 1) / 3 == row)
        {
            let label = label(position, station);
            // A terminal gives each syllable of Hangul two columns.
            let width = if label.is_ascii() { label.len() } else { 2 * label.chars().count() };
            let left = 2 * station.point().1 as usize + 3 - width / 2;
            write!(f, "{:gap$}{label}", "", gap = left - written)?;
            written = left + width;
        }
        writeln!(f)?;
    }
    write_places(position, f)
}

fn label(position: &Position, station: Station) -> String {
    match position.pieces_at(station) {
        stack if stack.is_empty() => station.to_string(),
        stack => format!("[{stack}]"),
    }
}

/// Such as `AB 날도 via 속모, CD waiting, abcd waiting`.
fn write_places(position: &Position, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut separator = "";
    for (piece, place) in position.pieces() {
        let together = position.pieces_at(place).of_team(piece.team());
        if together.iter().next() == Some(piece) {
            write!(f, "{separator}{together} {place}")?;
            position.token(piece).side_entries().try_for_each(|via| write!(f, " via {via}"))?;
            separator = ", ";
        }
    }
    Ok(())
}
