//! A level as games save it: one character a cell, and no header.

use judge_text::{Error, Legend, Rectangle};
use linkpop_engine::{Board, Heading, Size, Tile};

/// Reads rows of equal length, with any of the 62 symbols for a block, `.` for an empty cell and
/// `#` for a wall. That is how a board displays. Every block gets `heading`.
///
/// The rows may be indented or spaced out, if all are alike.
///
/// ```
/// let board = linkpop_parse::grid("Aa#\n.7A", linkpop_engine::Heading::Down)?;
/// assert_eq!(format!("{board:#}"), "AD aD ##\n.. 7D AD");
/// # Ok::<(), linkpop_parse::Error>(())
/// ```
///
/// # Errors
///
/// Fails on an empty input, any other character, a row unlike the first in length, uneven
/// indentation or spacing, or a side past [`Size::MAX_SIDE`].
pub fn grid(input: impl AsRef<[u8]>, heading: Heading) -> Result<Board, Error> {
    // A tile that is no block is written as its character twice.
    let tile = |cell| Tile::from_chars(cell, heading.to_char()).or(Tile::from_chars(cell, cell));
    let legend = Legend {
        is_cell: |cell| tile(cell).is_some(),
        cell: "a cell (a letter, a digit, `.` or `#`)",
        instead_of_spaces: "`.` marks an empty cell",
        max_side: Size::MAX_SIDE,
        max_cells: usize::MAX,
    };
    let level = Rectangle::read(input.as_ref(), &legend)?;
    let size = Size::new(level.rows(), level.cols()).expect("the sides were held to the limit");
    Ok(Board::from_tiles(size, |cell| {
        tile(level.get(cell.row as usize, cell.col as usize)).unwrap_or(Tile::Empty)
    }))
}
