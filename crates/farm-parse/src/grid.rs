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
use judge_text::{Fault, Grammar, Parsed, at_line_end, expect, line_break, numbered, skip_spaces};
use nom::Parser;
use nom::combinator::{eof, not};
use nom::sequence::delimited;

/// Characters from one field to the next, fence included.
pub(crate) const PITCH: u32 = Farm::FIELD_SIDE + 1;

/// For a template whose cells all differ from the input: no text has this byte.
pub(crate) const UNKNOWN_CELL: u8 = 0xff;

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

/// `rows` × `cols` fields, in whose template every cell is `cell`. `accept` hears of each difference
/// other than white space, and must refuse any that is not ASCII.
#[inline]
pub(crate) fn grid<'a>(
    rows: u32,
    cols: u32,
    cell: u8,
    mut accept: impl FnMut(Difference<'a>) -> Result<(), Fault<'a>>,
) -> impl Grammar<'a, Vec<()>> {
    let lines = (rows * PITCH - 1) as usize;
    let [cells, fence] = [[cell, cell, cell, cell, cell, b'|'], *b"-----+"].map(|field| {
        let mut template = field.repeat(cols as usize);
        template.pop();
        template
    });
    numbered(lines, move |input, number| {
        let template = if number.is_multiple_of(PITCH as usize) { &fence } else { &cells };
        let width = template.len();
        delimited(
            expect(format_args!("row {number} of the grid's {lines}"), not(eof)),
            |input| row(input, number as u32 - 1, template, &mut accept),
            expect(format_args!("the row to end after {width} characters"), line_break),
        )
        .parse(input)
    })
}

/// As many characters as `template` has, with any spaces between them.
#[inline]
fn row<'a>(
    mut input: &'a str,
    line: u32,
    template: &[u8],
    accept: &mut impl FnMut(Difference<'a>) -> Result<(), Fault<'a>>,
) -> Parsed<'a, ()> {
    let mut column = 0;
    loop {
        if template.get(column) != Some(&UNKNOWN_CELL) {
            let same = common_prefix(input.as_bytes(), &template[column..]);
            input = &input[same..];
            column += same;
        }
        let Some(&expected) = template.get(column) else { return Ok((input, ())) };
        let found = input.bytes().next().unwrap_or(b'\n');
        if !found.is_ascii_graphic() {
            if at_line_end(input) {
                return Err(too_short(input, column, template.len()).into());
            }
            if input.starts_with(char::is_whitespace) {
                input = skip_spaces(input);
                continue;
            }
        }
        let cell = Cell::new(without_fences(line), without_fences(column as u32));
        accept(Difference { at: input, found, template: expected, cell })?;
        input = &input[1..];
        column += 1;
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
fn too_short(input: &str, found: usize, width: usize) -> Fault<'_> {
    Fault::expected(input, format_args!("a row of {width} characters"))
        .found(format_args!("only {found}"))
}
