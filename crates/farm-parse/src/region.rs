//! Regions to tile: rows of `.` and `#`, with no header.

use farm_tiling::region::Region;
use judge_text::{Error, Fault, Parsed, Text, at_line_end, skip_blank, skip_spaces};

/// Reads rows of equal length, with `.` for a cell to cover and `#` for a blocked one.
///
/// ```
/// let region = farm_parse::region("..#\n...\n")?;
/// assert_eq!((region.rows(), region.cols(), region.area()), (2, 3, 5));
/// # Ok::<(), farm_parse::Error>(())
/// ```
///
/// # Errors
///
/// Fails on an empty input, any other character, a row unlike the first in length, or more than
/// [`Region::MAX_CELLS`] cells.
pub fn region(input: impl AsRef<[u8]>) -> Result<Region, Error> {
    Text::decode(input.as_ref())?.parse(rows)
}

/// The text that [`region`] reads. It does not record the region's origin.
pub fn write_region(region: &Region) -> String {
    format!("{region}\n")
}

fn rows(input: &str) -> Parsed<'_, Region> {
    let mut cells = Vec::new();
    let (mut input, ()) = row(input, None, &mut cells)?;
    let width = cells.len();
    while !input.is_empty() {
        (input, ()) = row(input, Some(width), &mut cells)?;
    }
    let (rows, cols) = ((cells.len() / width) as u32, width as u32);
    let region = Region::from_fn(rows, cols, |at| cells[(at.row * cols + at.col) as usize] == b'.');
    Ok((input, region.expect("the cells were counted against the limit")))
}

/// Appends one row to `cells`, and skips the white space after it.
fn row<'a>(mut input: &'a str, width: Option<usize>, cells: &mut Vec<u8>) -> Parsed<'a, ()> {
    let start = cells.len();
    loop {
        let run = input.bytes().take_while(|byte| matches!(byte, b'.' | b'#')).count();
        if run == 0 {
            return Err(Fault::expected_char(input, "a cell (`.` or `#`)").into());
        }
        if let Some(width) = width.filter(|width| cells.len() + run > start + width) {
            let expected = format_args!("the row to end at width {width}, as the first does");
            return Err(Fault::expected(&input[start + width - cells.len()..], expected).into());
        }
        if cells.len() + run > Region::MAX_CELLS {
            let expected = format_args!("at most {} cells", Region::MAX_CELLS);
            let fault = Fault::expected(&input[Region::MAX_CELLS - cells.len()..], expected);
            return Err(fault.found("more").past_limit().into());
        }
        cells.extend_from_slice(&input.as_bytes()[..run]);
        input = skip_spaces(&input[run..]);
        if at_line_end(input) {
            break;
        }
    }
    let found = cells.len() - start;
    if let Some(width) = width.filter(|&width| found < width) {
        let fault = Fault::expected(input, format_args!("a row of {width} cells, like the first"));
        return Err(fault.found(format_args!("only {found}")).into());
    }
    Ok((skip_blank(input), ()))
}
