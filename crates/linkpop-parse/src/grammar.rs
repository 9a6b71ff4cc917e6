//! The grammar of a case. The parts in brackets are for positions, and the judge refuses them.
//!
//! ```text
//! input  = case* "0 0"
//! case   = header row{rows}
//! header = rows columns [mode] ⏎
//! row    = tile{columns} ⏎
//! tile   = symbol heading [| ".." | "##"]
//! ```

use judge_text::{
    Fault, Grammar, Parsed, at_line_end, expect, expect_with, line_break, line_end, number,
    numbered, skip_blank, word, word_of,
};
use linkpop_engine::{Mode, Size, Tile};
use nom::branch::alt;
use nom::combinator::{cond, consumed, eof, not, peek, value, verify};
use nom::multi::fill;
use nom::sequence::{preceded, terminated};
use nom::{Offset, Parser};

use crate::case::{Case, EMPTY_ROW, Format};

/// The `0 0` that ends the input. Nothing may follow it.
pub(crate) fn terminator(input: &str) -> Parsed<'_, ()> {
    let zero = || verify(word, |word: &str| word == "0");
    let (rest, _) = (zero(), zero()).parse(input)?;
    expect("the end of the input after `0 0`", eof).map(drop).parse(skip_blank(rest))
}

pub(crate) fn case(input: &str, format: Format) -> Parsed<'_, Case> {
    let (rest, (size, mode)) = header(input, format)?;
    let mut tiles = vec![EMPTY_ROW; size.rows()];
    let rows = numbered(size.rows(), |input, number| {
        let cells = &mut tiles[number - 1][..size.cols()];
        preceded(row_start(number, size.rows()), |input| row(input, cells, format)).parse(input)
    });
    let (rest, (text, _)) = consumed(rows).parse(rest)?;
    let mut case = Case { size, mode, tiles };
    case.settle_letter_case(text, format)?;
    case.check_mode(input)?;
    Ok((rest, case))
}

fn header(input: &str, format: Format) -> Parsed<'_, (Size, Option<Mode>)> {
    let side = |what| number(what, 1..=Size::MAX_SIDE);
    let size = (side("a row count"), side("a column count"))
        .map_opt(|(rows, cols)| Size::new(rows, cols).ok());
    let mode = cond(format == Format::Position, mode).map(Option::flatten);
    terminated((size, mode), line_end).parse(input)
}

fn mode(input: &str) -> Parsed<'_, Option<Mode>> {
    let unnamed = value(None, peek(line_break));
    let named = word.map_opt(|name| name.parse().ok()).map(Some);
    expect("a mode such as `down`, or the end of the line", alt((unnamed, named))).parse(input)
}

/// Anything but the next header or the end of the input.
fn row_start<'a>(number: usize, height: usize) -> impl Grammar<'a, ()> {
    let digits = verify(word, |word: &str| word.bytes().all(|byte| byte.is_ascii_digit()));
    expect_with(not(digits), move |at| {
        Fault::expected(at, format_args!("row {number} of {height}, with blocks such as `AS`"))
    })
}

fn row<'a>(input: &'a str, cells: &mut [Tile], format: Format) -> Parsed<'a, ()> {
    let width = cells.len();
    let tile = expect_with(tile(format), move |at| no_tile(at, input, width, format));
    let end = format_args!("the end of the line after block {width}");
    terminated(fill(tile, cells), expect(end, line_break)).parse(input)
}

#[inline]
fn tile<'a>(format: Format) -> impl Grammar<'a, Tile> {
    word_of.map_opt(move |letters| format.tile(letters))
}

/// Points at the first character of `at`, a part of `row`, that keeps it from being a tile.
#[cold]
fn no_tile<'a>(at: &'a str, row: &str, width: usize, format: Format) -> Fault<'a> {
    let [first, second] = [0, 1].map(|index| *at.as_bytes().get(index).unwrap_or(&b' '));
    if at_line_end(at) {
        let number = row[..row.offset(at)].split_whitespace().count() + 1;
        Fault::expected(at, format_args!("block {number} of {width}"))
    } else if format.tile([first, b'S']).is_none() {
        Fault::expected(at, format.tiles())
    } else if format.tile([first, second]).is_none() {
        Fault::expected_char(&at[1..], "a heading (U, D, L, R or S)")
    } else {
        Fault::expected_char(&at[2..], "a space after the block")
    }
}
