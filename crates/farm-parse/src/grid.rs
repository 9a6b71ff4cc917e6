//! Reads a grid by how it differs from the one expected.
//!
//! Nearly all of a farm's text is known from its header. So each row is compared with a template,
//! sixteen bytes at a time, and only a character that differs is looked at.
//!
//! ```text
//! template   .....|.....|.....
//! input      .....|..#..|.....
//!                    ↑
//! ```

use farm_tiling::{Cell, Farm};
use judge_text::{Fault, Parsed, at_line_end, skip_blank, skip_spaces};

/// Characters from one field to the next, fence included.
pub(crate) const PITCH: u32 = Farm::FIELD_SIDE + 1;

/// A character that is not the template's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Difference<'a> {
    /// The input, from that character on.
    pub(crate) at: &'a str,
    /// The character, or the first byte of one that is not ASCII.
    pub(crate) found: u8,
    pub(crate) template: u8,
    /// The cell there. For a fence, it is the cell to the left or above.
    pub(crate) cell: Cell,
}

/// One line for each of `templates`. `accept` hears of each difference other than white space,
/// and must refuse any that is not ASCII.
#[inline]
pub(crate) fn grid<'a, 't>(
    mut input: &'a str,
    templates: impl ExactSizeIterator<Item = &'t str>,
    mut accept: impl FnMut(Difference<'a>) -> Result<(), Fault<'a>>,
) -> Parsed<'a, ()> {
    let lines = templates.len();
    for (line, template) in (0..).zip(templates) {
        if input.is_empty() {
            let expected = format_args!("row {} of the grid's {lines}", line + 1);
            return Err(Fault::expected(input, expected).into());
        }
        input = skip_blank(row(input, line, template.as_bytes(), &mut accept)?);
    }
    Ok((input, ()))
}

/// Reads one line, and returns the input from its end on.
#[inline]
fn row<'a>(
    mut input: &'a str,
    line: u32,
    template: &[u8],
    accept: &mut impl FnMut(Difference<'a>) -> Result<(), Fault<'a>>,
) -> Result<&'a str, Fault<'a>> {
    let mut column = 0;
    // Fences, and rows with no scarecrow, are passed over in one comparison.
    if input.as_bytes().starts_with(template) {
        (input, column) = (&input[template.len()..], template.len());
    }
    loop {
        let same = common_prefix(input.as_bytes(), &template[column..]);
        (input, column) = (&input[same..], column + same);
        let Some(&expected) = template.get(column) else {
            return if at_line_end(input) { Ok(input) } else { Err(too_long(input, column)) };
        };
        let found = input.bytes().next().unwrap_or(b'\n');
        if !found.is_ascii_graphic() {
            if at_line_end(input) {
                return Err(too_short(input, column, template.len()));
            }
            if input.starts_with(char::is_whitespace) {
                input = skip_spaces(input);
                continue;
            }
        }
        let cell = Cell::new(without_fences(line), without_fences(column as u32));
        accept(Difference { at: input, found, template: expected, cell })?;
        (input, column) = (&input[1..], column + 1);
    }
}

/// The row or column of cells at, or just before, a line or column of the text.
fn without_fences(place: u32) -> u32 {
    place - (place + 1) / PITCH
}

#[inline]
fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    let mut same = 0;
    for (&a, &b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        match u128::from_le_bytes(a) ^ u128::from_le_bytes(b) {
            0 => same += 16,
            differing => return same + differing.trailing_zeros() as usize / 8,
        }
    }
    same + a[same..].iter().zip(&b[same..]).take_while(|(a, b)| a == b).count()
}

#[cold]
fn too_long(input: &str, width: usize) -> Fault<'_> {
    Fault::expected(skip_spaces(input), format_args!("the row to end after {width} characters"))
}

#[cold]
fn too_short(input: &str, found: usize, width: usize) -> Fault<'_> {
    Fault::expected(input, format_args!("a row of {width} characters"))
        .found(format_args!("only {found}"))
}
