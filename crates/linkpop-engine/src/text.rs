//! A board to and from text.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::spot::SIDE;
use crate::symbol::glyph;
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
        let lines =
            || text.lines().map(str::split_whitespace).filter(|l| l.clone().next().is_some());
        let size = Size::new(lines().count(), lines().next().map_or(0, Iterator::count))?;
        if let Some(row) = lines().position(|line| line.count() != size.cols()) {
            return Err(SetupError::RaggedRow(row));
        }
        let read = |(cell, word)| match word {
            ".." => Ok(None),
            _ => Block::from_word(word).map(Some).ok_or(SetupError::NotABlock(cell)),
        };
        let blocks: Vec<_> =
            size.cells().zip(lines().flatten()).map(read).collect::<Result<_, _>>()?;
        let mut blocks = blocks.into_iter();
        Ok(Self::from_fn(size, |_| blocks.next().flatten()))
    }
}
