//! A board to and from text.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::grid::spot::SIDE;
use crate::parts::symbol::glyph;
use crate::{Block, Board, Cell, SetupError, Size};

/// The symbols, with `.` for an empty cell; with `{:#}`, the blocks, with `..` for an empty cell.
/// The last row has no line break.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { write_blocks(self, f) } else { write_symbols(self, f) }
    }
}

fn write_symbols(board: &Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let mut line = [b'\n'; SIDE];
    for row in 1..=rows {
        for (byte, &code) in line.iter_mut().zip(&board.grid.symbols.row(row)[1..=cols]) {
            *byte = glyph(code);
        }
        let line = &line[..cols + usize::from(row < rows)];
        f.write_str(str::from_utf8(line).map_err(|_| fmt::Error)?)?;
    }
    Ok(())
}

fn write_blocks(board: &Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for cell in board.size().cells() {
        if cell != Cell::default() {
            f.write_char(if cell.col == 0 { '\n' } else { ' ' })?;
        }
        match board.get(cell) {
            Some(block) => fmt::Display::fmt(&block, f)?,
            None => f.write_str("..")?,
        }
    }
    Ok(())
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {}\n{self:#}", self.size())
    }
}

/// Reads what `{:#}` writes: a line of blocks for each row, with all 62 symbols and no header.
/// Blank lines and indentation are skipped. The judge's format is read by `linkpop-parse`.
impl FromStr for Board {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Self::from_rows(text.lines().filter(|line| !line.trim().is_empty()))
    }
}

impl Board {
    /// Reads the blocks of each row. A bad word is reported before a row's length, since a header or
    /// a missing space would otherwise be blamed on some other row.
    pub(crate) fn from_rows<'a>(
        rows: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, SetupError> {
        let rows = rows.map(str::split_whitespace);
        let size = Size::new(rows.clone().count(), rows.clone().next().map_or(0, Iterator::count))?;
        let mut blocks = Vec::with_capacity(size.area());
        for (row, mut words) in (0..).zip(rows) {
            for (col, word) in (0..size.cols() as i32).zip(&mut words) {
                blocks.push(match word {
                    ".." => None,
                    _ => Some(
                        Block::from_word(word).ok_or(SetupError::NotABlock(Cell { row, col }))?,
                    ),
                });
            }
            if words.next().is_some() || blocks.len() != (row as usize + 1) * size.cols() {
                return Err(SetupError::RaggedRow(row as usize));
            }
        }
        let mut blocks = blocks.into_iter();
        Ok(Self::from_fn(size, |_| blocks.next().flatten()))
    }
}
