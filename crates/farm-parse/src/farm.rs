//! The judge's input.
//!
//! ```text
//! farm   = header grid
//! header = rows columns ⏎
//! grid   = 6·rows − 1 lines of `.....|.....`, every sixth `-----+-----`, with `#` on some cells
//! ```

use farm_tiling::{Farm, FarmBuilder, FarmError};
use judge_text::{Error, Fault, Parsed, Text, expect, line_end, number};
use nom::Parser;
use nom::combinator::eof;
use nom::sequence::terminated;

use crate::grid::{Difference, grid};

/// Reads a farm: a line `R C`, then its grid.
///
/// ```
/// let farm = farm_parse::farm("1 1\n.....\n.....\n..#..\n.....\n.....\n")?;
/// assert_eq!(farm.bare_fields(), 0);
/// # Ok::<(), farm_parse::Error>(())
/// ```
///
/// # Errors
///
/// Anything but a farm within the limits. For two scarecrows in one field, and for a farm with no
/// layout, [`Error::rule`] gives a [`FarmError`].
pub fn farm(input: impl AsRef<[u8]>) -> Result<Farm, Error> {
    Text::decode(input.as_ref())?.parse(whole_farm)
}

/// The text that [`farm`] reads, ending in a line feed.
///
/// ```
/// let farm = farm_tiling::Farm::new(1, 1, [farm_tiling::Cell::new(0, 4)])?;
/// assert_eq!(farm_parse::write_farm(&farm), "1 1\n....#\n.....\n.....\n.....\n.....\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_farm(farm: &Farm) -> String {
    format!("{} {}\n{farm}\n", farm.rows(), farm.cols())
}

fn whole_farm(input: &str) -> Parsed<'_, Farm> {
    let (rest, (rows, cols)) = header(input)?;
    let mut builder = FarmBuilder::new(rows, cols).map_err(|error| broken(input, error))?;
    let fields = grid(rows, cols, b'.', |at| scarecrow(&mut builder, at));
    // More rows than the header says would explain a wrong number of bare fields, so they go first.
    let (rest, _) = terminated(fields, expect("the end of the input", eof)).parse(rest)?;
    Ok((rest, builder.build().map_err(|error| broken(input, error))?))
}

fn header(input: &str) -> Parsed<'_, (u32, u32)> {
    let side = |what| number(what, 1..=Farm::MAX_SIDE as usize).map(|side| side as u32);
    terminated((side("a number of rows"), side("a number of columns")), line_end).parse(input)
}

/// The only difference from bare fields that a farm may have.
#[inline]
fn scarecrow<'a>(farm: &mut FarmBuilder, difference: Difference<'a>) -> Result<(), Fault<'a>> {
    let Difference { at, found, template, cell } = difference;
    match (char::from(template), found) {
        ('.', b'#') => farm.add_scarecrow(cell).map_err(|error| broken(at, error)),
        ('.', _) => Err(Fault::expected_char(at, "a cell (`.` or `#`)")),
        (fence, _) => Err(Fault::expected_char(at, format_args!("a fence (`{fence}`)"))),
    }
}

#[cold]
fn broken(at: &str, error: FarmError) -> Fault<'_> {
    match error {
        FarmError::TwoScarecrows { .. } => {
            Fault::expected(at, "at most one scarecrow in a field").found("a second")
        }
        _ => Fault::expected(at, "a farm that can be watered").found("one that cannot"),
    }
    .breaking(error)
}
