//! A position as text: the judge's 32 × 32 drawing, whose empty board is made from the route graph
//! at compile time, and a diagram that loses nothing.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use crate::board::SIDE;
use crate::{ParseError, Piece, Place, Position, Station};

/// A station is 2 × 2 characters, so the last one sticks out past `SIDE`.
const SIZE: usize = SIDE as usize + 2;

type Canvas = [[u8; SIZE + 1]; SIZE];

const EMPTY_BOARD: Canvas = {
    let mut blank_row = [b' '; SIZE + 1];
    blank_row[SIZE] = b'\n';
    let mut canvas = [blank_row; SIZE];
    let mut line = 0;
    while line < Station::LINES.len() {
        let mut edge = 1;
        while edge < Station::LINES[line].len() {
            draw_edge(&mut canvas, Station::LINES[line][edge - 1], Station::LINES[line][edge]);
            edge += 1;
        }
        line += 1;
    }
    let mut i = 0;
    while i < 4 * Station::COUNT {
        let (row, col) = dot(Station::ALL[i / 4], i % 4);
        canvas[row][col] = b'.';
        i += 1;
    }
    canvas
};

const fn draw_edge(canvas: &mut Canvas, from: Station, to: Station) {
    let (mut row, mut col) = from.point();
    let end = to.point();
    let (down, right) = ((end.0 - row).signum(), (end.1 - col).signum());
    // The rim runs through the outer dots of its stations, and a diagonal through opposite ones.
    let (stroke, lower, further_right) = match (down, right) {
        (0, _) => (b'-', row == SIDE, false),
        (_, 0) => (b'|', false, col == SIDE),
        _ if down == right => (b'\\', false, false),
        _ => (b'/', false, true),
    };
    while row != end.0 || col != end.1 {
        canvas[row as usize + lower as usize][col as usize + further_right as usize] = stroke;
        (row, col) = (row + down, col + right);
    }
}

/// The row and column of one of a station's four dots, counted in reading order.
const fn dot(station: Station, slot: usize) -> (usize, usize) {
    let (row, col) = station.point();
    (row as usize + slot / 2, col as usize + slot % 2)
}

/// The 32 lines of the judge's answer, each ending in a newline. `{:#}` gives the small board
/// that loses nothing.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return write_diagram(self, f);
        }
        let mut canvas = EMPTY_BOARD;
        for (piece, place) in self.pieces() {
            if let Place::At(station) = place {
                let (row, col) = dot(station, piece.slot());
                canvas[row][col] = piece.letter() as u8;
            }
        }
        f.write_str(str::from_utf8(canvas.as_flattened()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self:#}\n")
    }
}

/// A small board with the stations' names, and under it a line that says everything.
fn write_diagram(position: &Position, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut from_the_left = Station::ALL;
    from_the_left.sort_by_key(|station| station.point().1);
    // It has a third of the drawing's rows, and twice its columns.
    for row in 0..=SIDE / 3 {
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

impl Position {
    /// Reads the judge's drawing. It does not show the pieces off the board, so each team is given
    /// four pieces, and those not drawn are taken to be waiting.
    ///
    /// ```
    /// use yut_core::Position;
    ///
    /// let position: Position = "AB 방, CD waiting, a 걸, bcd waiting".parse()?;
    /// assert_eq!(Position::from_drawing(&position.to_string())?, position);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no position is drawn like this. White space at the ends of the lines is free.
    pub fn from_drawing(text: &str) -> Result<Self, ParseError> {
        let mut places = [[Place::Waiting; 4]; 4];
        let mut teams = 2;
        for station in Station::ALL {
            for (row, col) in (0..4).map(|slot| dot(station, slot)) {
                let letter = text.lines().nth(row).and_then(|line| line.chars().nth(col));
                if let Some(piece) = letter.and_then(Piece::from_letter) {
                    places[piece.team().index()][piece.slot()] = Place::At(station);
                    teams = teams.max(piece.team().index() + 1);
                }
            }
        }
        let position = Self::from_places(&places[..teams])?;

        // Drawing it again checks all the other characters, and that nothing follows.
        let mut lines = text.trim_end().lines().map(str::trim_end);
        for drawn in position.to_string().lines().map(Some).chain([None]) {
            let found = lines.next();
            if found != drawn {
                return Err(ParseError::new("a line of the judge's drawing", found.unwrap_or("")));
            }
        }
        Ok(position)
    }
}
