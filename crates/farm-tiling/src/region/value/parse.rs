//! Reads a tiling back from its letters. Touching pieces differ, so each patch of a letter is one.

use alloc::format;
use alloc::vec::Vec;
use core::str::FromStr;

use super::region::Region;
use super::tiling::{NotATiling, Tiling};
use crate::{Cell, ParseError, Tromino};

const ROW: &str = "a row of `a` to `z` and `#`, as long as the first";

/// Reads what [`Display`](core::fmt::Display) writes, as a tiling from (0, 0). The letters may be
/// any that tell touching pieces apart, and the rows may all be indented alike.
///
/// ```
/// use farm_tiling::region::Tiling;
///
/// let tiling: Tiling = "xxq\nxqq".parse()?;
/// assert_eq!(tiling.to_string(), "aab\nabb");
/// assert!("aaa\naaa".parse::<Tiling>().is_err());
/// # Ok::<(), farm_tiling::ParseError>(())
/// ```
///
/// # Errors
///
/// Fails on a row unlike the first in length or indentation, any character but `a` to `z` and `#`,
/// a patch of one letter that is not three cells, or more than [`Region::MAX_CELLS`] cells.
impl FromStr for Tiling {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rows = rows(text)?;
        let symbol = |cell: Cell| rows.get(cell.row as usize)?.get(cell.col as usize);
        let count = |len: usize| u32::try_from(len).unwrap_or(u32::MAX);
        let width = rows.first().map_or(0, |row| row.len());
        let is_letter = |cell| symbol(cell) != Some(&b'#');
        let region = Region::from_fn(count(rows.len()), count(width), is_letter).map_err(|_| {
            ParseError::new("at most 4194304 cells", &format!("{} × {width}", rows.len()))
        })?;

        // A piece's middle is its one cell that touches both others.
        let piece_around = |middle: Cell| {
            let Cell { row, col } = middle;
            let around = [
                (row.wrapping_sub(1), col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
                (row + 1, col),
            ];
            let mut alike =
                around.into_iter().map(Cell::from).filter(|&cell| symbol(cell) == symbol(middle));
            Tromino::from_cells([alike.next()?, middle, alike.next()?])
        };
        Self::new(&region, region.cells().filter_map(piece_around)).map_err(|fault| {
            let (NotATiling::Outside(cell)
            | NotATiling::Overlap(cell)
            | NotATiling::Uncovered(cell)) = fault;
            ParseError::new("patches of three like letters", &format!("another patch at {cell}"))
        })
    }
}

fn rows(text: &str) -> Result<Vec<&[u8]>, ParseError> {
    let mut lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty()).peekable();
    let first = lines.peek().copied().unwrap_or_default();
    let indent = &first[..first.len() - first.trim_start().len()];
    let is_cell = |symbol: &u8| symbol.is_ascii_lowercase() || *symbol == b'#';
    let rows = lines.map(|line| match line.strip_prefix(indent).map(str::as_bytes) {
        Some(row) if line.len() == first.len() && row.iter().all(is_cell) => Ok(row),
        _ => Err(ParseError::new(ROW, line)),
    });
    rows.collect()
}
