//! Regions to tile: rows of `.` and `#`, with no header.

use farm_tiling::region::Region;
use judge_text::{Error, Legend, Rectangle};

/// Reads rows of equal length, with `.` for a cell to cover and `#` for a blocked one. They may be
/// indented or spaced out, if all are alike. So in an indented string literal, start with a line
/// break.
///
/// Needs the feature `region`, which is on by default.
///
/// ```
/// let region = farm_parse::region("..#\n...\n")?;
/// assert_eq!((region.rows(), region.cols(), region.area()), (2, 3, 5));
///
/// let drawing = "
///     . . #
///     . . .
/// ";
/// assert_eq!(farm_parse::region(drawing)?, region);
/// # Ok::<(), farm_parse::Error>(())
/// ```
///
/// # Errors
///
/// Fails on an empty input, any other character, a row unlike the first in length, uneven
/// indentation or spacing, or more than [`Region::MAX_CELLS`] cells.
pub fn region(input: impl AsRef<[u8]>) -> Result<Region, Error> {
    let legend = Legend {
        is_cell: |cell| matches!(cell, '.' | '#'),
        cell: "a cell (`.` or `#`)",
        instead_of_spaces: "`#` marks a missing cell",
        max_side: Region::MAX_CELLS,
        max_cells: Region::MAX_CELLS,
    };
    let drawing = Rectangle::read(input.as_ref(), &legend)?;
    let region = Region::from_fn(drawing.rows() as u32, drawing.cols() as u32, |cell| {
        drawing.get(cell.row as usize, cell.col as usize) == '.'
    });
    Ok(region.expect("the cells were counted against the limit"))
}

/// The text that [`region`] reads. It does not record the region's origin.
///
/// Needs the feature `region`, which is on by default.
///
/// ```
/// let region = farm_tiling::region::Region::rectangle(2, 2)?.without([(0, 1)]);
/// assert_eq!(farm_parse::write_region(&region), ".#\n..\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_region(region: &Region) -> String {
    format!("{region}\n")
}
