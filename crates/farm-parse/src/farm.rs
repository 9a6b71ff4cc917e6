//! The judge's input.

use farm_tiling::{Farm, FarmBuilder, FarmError};
use judge_text::{Error, Fault, Parsed, Text, line_end, number};
use nom::Parser;

use crate::grid::{Difference, PITCH, grid};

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
pub fn write_farm(farm: &Farm) -> String {
    format!("{} {}\n{farm}\n", farm.rows(), farm.cols())
}

fn whole_farm(header: &str) -> Parsed<'_, Farm> {
    let side = |what| number(what, 1..=Farm::MAX_SIDE as usize).map(|side| side as u32);
    let (input, (rows, cols, ())) =
        (side("a number of rows"), side("a number of columns"), line_end).parse(header)?;
    let mut builder = FarmBuilder::new(rows, cols).map_err(|error| broken(header, error))?;

    let [cells, fence] = [".....|", "-----+"].map(|field| field.repeat(cols as usize));
    let templates = (1..rows * PITCH).map(|line| {
        let template = if line % PITCH == 0 { &fence } else { &cells };
        &template[..template.len() - 1]
    });
    let (input, ()) = grid(input, templates, |Difference { at, found, template, cell }| {
        match (template, found) {
            (b'.', b'#') => builder.add_scarecrow(cell).map_err(|error| broken(at, error)),
            (b'.', _) => Err(Fault::expected_char(at, "a cell (`.` or `#`)")),
            (fence, _) => {
                Err(Fault::expected_char(at, format_args!("a fence (`{}`)", char::from(fence))))
            }
        }
    })?;
    // More rows than the header says would explain a wrong number of bare fields, so they go first.
    if !input.is_empty() {
        return Err(Fault::expected(input, "the end of the input").into());
    }
    Ok((input, builder.build().map_err(|error| broken(header, error))?))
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
