//! A board to and from text. Each row is written in one piece, as a trace prints a board a pop.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::grid::bits::ones;
use crate::grid::spot::SIDE;
use crate::values::heading::initial;
use crate::values::symbol::glyph;
use crate::{Board, Cell, SetupError, Size, Tile};

/// The symbols, with `.` for an empty cell and `#` for a wall. `{:#}` loses nothing: it shows the
/// [`Tile`]s, and the name of an inward mode on a line below them. The last line has no break.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cols = self.size().cols();
        for row in 1..=self.size().rows() {
            if row > 1 {
                f.write_str("\n")?;
            }
            if f.alternate() {
                f.write_str(self.tile_row(row).tiles())?;
            } else {
                let mut glyphs = [0; SIDE];
                for (byte, &code) in glyphs.iter_mut().zip(self.grid.symbols.row(row)) {
                    *byte = glyph(code);
                }
                f.write_str(&ascii(&glyphs)[1..=cols])?;
            }
        }
        match self.inward_mode() {
            Some(mode) if f.alternate() => write!(f, "\n{mode}"),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {}\n{self:#}", self.size())
    }
}

/// A row of the grid as text: for each cell, a space and its tile.
pub(crate) struct TileRow {
    pub(crate) cells: [[u8; 3]; SIDE],
    cols: usize,
}

impl TileRow {
    /// The part that is on the board, as in `AS .. ##`.
    pub(crate) fn tiles(&self) -> &str {
        // Past the margin's three bytes and the first cell's space.
        &ascii(self.cells.as_flattened())[4..3 * (self.cols + 1)]
    }
}

pub(crate) fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("glyphs and initials are ASCII")
}

impl Board {
    pub(crate) fn tile_row(&self, row: usize) -> TileRow {
        let cols = self.size().cols();
        let symbols = self.grid.symbols.row(row);
        let headings = self.grid.headings.row(row);
        let mut cells = [[b' '; 3]; SIDE];
        for col in 1..(cols + 1).min(SIDE) {
            cells[col][1] = glyph(symbols[col]);
            cells[col][2] = initial(headings[col]);
        }
        ones(self.grid.walls[row]).for_each(|col| cells[col][2] = b'#');
        TileRow { cells, cols }
    }

    /// Reads the lines that `{:#}` writes.
    pub(crate) fn from_lines(lines: &[impl AsRef<str>]) -> Result<Self, SetupError> {
        let Some((last, rows)) = lines.split_last() else { return Self::from_rows(lines) };
        let Ok(mode) = last.as_ref().trim().parse() else { return Self::from_rows(lines) };
        let board = Self::from_rows(rows)?;
        board.check_mode(mode)?;
        Ok(board.with_mode(mode))
    }

    /// A bad word is reported before a row's length, since a header or a missing space would
    /// otherwise be blamed on some other row.
    fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, SetupError> {
        let cols = rows.first().map_or(0, |row| row.as_ref().split_whitespace().count());
        let size = Size::new(rows.len(), cols)?;
        let mut tiles: Vec<Tile> = Vec::with_capacity(size.area());
        for (row, text) in rows.iter().enumerate() {
            let mut words = text.as_ref().split_whitespace();
            for (col, word) in (0..cols as i32).zip(&mut words) {
                let cell = Cell { row: row as i32, col };
                tiles.push(word.parse().map_err(|_| SetupError::NotABlock(cell))?);
            }
            if words.next().is_some() || tiles.len() != (row + 1) * cols {
                return Err(SetupError::RaggedRow(row));
            }
        }
        Ok(Self::from_tiles(size, |cell| tiles[size.index(cell)]))
    }
}

/// Reads what `{:#}` writes: a line of tiles for each row, with all 62 symbols and no header.
/// Blank lines and indentation are skipped. The judge's format is read by `linkpop-parse`.
impl FromStr for Board {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Self::from_lines(&Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty())))
    }
}
