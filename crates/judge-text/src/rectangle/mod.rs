//! A rectangle drawn with one character a cell, and no header.
//!
//! White space may indent the drawing or spread it out, but it never stands for a cell. So it has
//! to be the same everywhere, or a shape drawn with spaces would be read as another.
//!
//! ```text
//!   . . #        ..          .. .
//!   . . .         ..         . ..
//!    read       refused     refused
//! ```

mod row;

use nom::Parser;
use nom::combinator::{eof, not};
use nom::multi::many0_count;
use nom::sequence::preceded;

pub use self::row::Legend;
use self::row::blank_lines;
use crate::{Error, Text};

/// Rows of equal length, with one character a cell.
///
/// ```
/// use judge_text::{Legend, Rectangle};
///
/// let legend = Legend {
///     is_cell: |cell| matches!(cell, 'X' | 'O' | '.'),
///     cell: "`X`, `O` or `.`",
///     instead_of_spaces: "`.` marks a free square",
///     max_side: 3,
///     max_cells: 9,
/// };
/// let game = Rectangle::read(b"X . O\n. X .", &legend)?;
/// assert_eq!((game.rows(), game.cols(), game.get(0, 2)), (2, 3, 'O'));
/// assert!(Rectangle::read(b"X O\n XO", &legend).is_err());
/// # Ok::<(), judge_text::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rectangle {
    cols: usize,
    cells: Vec<u8>,
}

impl Rectangle {
    /// Reads a whole input.
    ///
    /// # Errors
    ///
    /// Fails on an empty input, a character that is no cell, a row unlike the first in length,
    /// uneven indentation or spacing, or more cells than `legend` allows.
    pub fn read(input: &[u8], legend: &Legend<impl Fn(char) -> bool>) -> Result<Self, Error> {
        let text = Text::decode(input)?;
        text.parse(|_| {
            // `parse` skips the first row's indentation, which counts here.
            let (input, ()) = blank_lines(text.as_str())?;
            let (_, first) = legend.row(input)?;
            let mut cells = Vec::new();
            let row = |input| {
                let (rest, row) = legend.row(input)?;
                legend.check(&row, &first, cells.len())?;
                cells.extend(row.text.bytes().filter(u8::is_ascii_graphic));
                Ok((rest, ()))
            };
            let (rest, _) = many0_count(preceded(not(eof), row)).parse(input)?;
            Ok((rest, Self { cols: first.width, cells }))
        })
    }

    /// The number of rows, at least 1.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// The number of cells in a row, at least 1.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The character of a cell. It panics below the last row.
    #[inline]
    pub fn get(&self, row: usize, col: usize) -> char {
        self.cells[row * self.cols + col].into()
    }
}
