//! One row of a rectangle, and how it has to resemble the first.

use std::cmp::Ordering;

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::combinator::{peek, recognize};
use nom::multi::many1_count;
use nom::sequence::{preceded, terminated};

use crate::space::last_line;
use crate::token::spaces;
use crate::{Fault, Parsed, expect_with, line_break, skip_blank};

/// What the cells of a [`Rectangle`](crate::Rectangle) may be, and how many. See its example.
#[derive(Clone, Copy, Debug)]
pub struct Legend<F> {
    /// Whether a character is a cell. Only visible ASCII may be.
    pub is_cell: F,
    /// What messages call a cell: "a cell (`.` or `#`)".
    pub cell: &'static str,
    /// What to tell someone who has drawn with spaces: "`#` marks a missing cell".
    pub instead_of_spaces: &'static str,
    /// The most rows, and the most cells in a row.
    pub max_side: usize,
    /// The most cells.
    pub max_cells: usize,
}

pub(super) struct Row<'a> {
    indentation: &'a str,
    /// From the first cell to the last.
    pub(super) text: &'a str,
    pub(super) width: usize,
    /// The space between its first two cells.
    gap: &'a str,
}

/// White space, up to the indentation of the next row.
pub(super) fn blank_lines(input: &str) -> Parsed<'_, ()> {
    let blank = &input[..input.len() - skip_blank(input).len()];
    Ok((&input[blank.len() - last_line(blank).len()..], ()))
}

impl<F: Fn(char) -> bool> Legend<F> {
    pub(super) fn row<'a>(&self, input: &'a str) -> Parsed<'a, Row<'a>> {
        let no_cell = |at| Fault::expected_char(at, self.cell);
        let cells = recognize(many1_count(preceded(spaces, take_while1(&self.is_cell))));
        let end = (expect_with(peek(line_break), no_cell), blank_lines);
        let (rest, (indentation, text)) =
            (spaces, terminated(expect_with(cells, no_cell), end)).parse(input)?;
        let width = text.bytes().filter(u8::is_ascii_graphic).count();
        let (_, gap) = spaces(&text[1..])?;
        Ok((rest, Row { indentation, text, width, gap }))
    }

    /// Holds `row`, which follows `before` cells, against the first row and the limits.
    pub(super) fn check<'a>(
        &self,
        row: &Row<'a>,
        first: &Row<'_>,
        before: usize,
    ) -> Result<(), Fault<'a>> {
        let cell = |col| row.text.matches(&self.is_cell).nth(col).unwrap_or_default();
        let too_many = |col, limit, what| {
            let expected = format_args!("at most {limit} {what}");
            Err(Fault::expected(cell(col), expected).found("more").past_limit())
        };
        let width = first.width;
        self.same_space(row.indentation, first.indentation, "the first row's indentation")?;
        if row.width > width {
            let expected = format_args!("the row to end at width {width}, as the first does");
            return Err(Fault::expected(cell(width), expected));
        } else if before + row.width > self.max_cells {
            return too_many(self.max_cells - before, self.max_cells, "cells");
        } else if width > self.max_side {
            return too_many(self.max_side, self.max_side, "cells in a row");
        } else if before / width == self.max_side {
            return too_many(0, self.max_side, "rows");
        }
        // Most drawings have no space between their cells.
        if row.text.len() > row.width || !first.gap.is_empty() {
            for gap in row.text.split(&self.is_cell).take(row.width).skip(1) {
                self.same_space(gap, first.gap, "the same space between all cells")?;
            }
        }
        if row.width < width {
            let expected = format_args!("a row of {width} cells, like the first");
            let fault = Fault::expected(&row.text[row.text.len()..], expected);
            return Err(fault.found(format_args!("only {}", row.width)));
        }
        Ok(())
    }

    /// A tab has no fixed width, so it equals no number of spaces. A no-break space equals one.
    fn same_space<'a>(&self, space: &'a str, model: &str, what: &str) -> Result<(), Fault<'a>> {
        let plain = |character| if character == '\u{a0}' { ' ' } else { character };
        let alike = space.chars().map(plain).zip(model.chars().map(plain)).all(|(a, b)| a == b);
        let found = match space.chars().count().cmp(&model.chars().count()) {
            _ if !alike => "another kind of space",
            Ordering::Less => "less",
            Ordering::Greater => "more",
            Ordering::Equal => return Ok(()),
        };
        let note = format_args!("a space is never a cell; {}", self.instead_of_spaces);
        Err(Fault::expected(space, what).found(found).note(note))
    }
}
