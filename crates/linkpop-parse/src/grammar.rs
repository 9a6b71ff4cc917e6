use judge_text::{Fault, Parsed, at_line_end, line_end, number, skip_blank, skip_spaces, word};
use linkpop_engine::{Block, Board, Heading, Size, Symbol};
use nom::Parser;

/// Whether `..` stands for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gaps {
    Refused,
    Allowed,
}

/// The cells of a case, as its rows fill them in.
pub(crate) type Rows = [[Option<Block>; Size::MAX_SIDE]; Size::MAX_SIDE];

/// What each byte means as a symbol and as a heading, in either case.
static LETTERS: [(Option<Symbol>, Option<Heading>); 256] = {
    let mut letters = [(None, None); 256];
    let mut capital = b'A';
    while capital <= b'Z' {
        let meaning = (Symbol::from_char(capital as char), Heading::from_char(capital as char));
        letters[capital as usize] = meaning;
        letters[capital.to_ascii_lowercase() as usize] = meaning;
        capital += 1;
    }
    letters
};

#[inline]
fn block_of(symbol: u8, heading: u8) -> Option<Block> {
    Some(Block {
        symbol: LETTERS[usize::from(symbol)].0?,
        heading: LETTERS[usize::from(heading)].1?,
    })
}

/// The `0 0` that ends the input. Nothing may follow it.
pub(crate) fn is_terminator(input: &str) -> Parsed<'_, bool> {
    if !input.starts_with('0') {
        return Ok((input, false));
    }
    let (rest, sides) = (word, word).parse(input)?;
    if sides != ("0", "0") {
        return Ok((input, false));
    }
    match skip_blank(rest) {
        "" => Ok((rest, true)),
        extra => Err(Fault::expected(extra, "the end of the input after `0 0`").into()),
    }
}

/// A header and its rows, which go into `rows`.
#[inline]
pub(crate) fn case<'a>(input: &'a str, gaps: Gaps, rows: &mut Rows) -> Parsed<'a, Size> {
    let (mut rest, size) = tidy_header(input).map_or_else(|| header(input), Ok)?;
    let (height, width) = (size.rows(), size.cols());
    for (index, cells) in rows[..height].iter_mut().enumerate() {
        let cells = &mut cells[..width];
        (rest, ()) = match tidy_row(rest, cells) {
            Some(rest) => line_end(rest).map_err(|_| too_long(rest, width))?,
            // The end of the input, or the next header.
            None if word(rest)?.1.bytes().all(|byte| byte.is_ascii_digit()) => {
                let what = format_args!("row {} of {height}, with blocks such as `AS`", index + 1);
                return Err(Fault::expected(rest, what).into());
            }
            None => row(rest, gaps, cells)?,
        };
    }
    Ok((rest, size))
}

#[inline]
pub(crate) fn build(size: Size, rows: &Rows) -> Board {
    Board::from_fn(size, |cell| rows[cell.row as usize][cell.col as usize])
}

/// Reads two digits on a line. In a file of tiny cases, headers are most of the work.
#[inline]
fn tidy_header(input: &str) -> Option<(&str, Size)> {
    let &[rows @ b'1'..=b'9', b' ', cols @ b'1'..=b'9', b'\n', ..] = input.as_bytes() else {
        return None;
    };
    Some((skip_blank(&input[4..]), Size::new((rows - b'0').into(), (cols - b'0').into()).ok()?))
}

fn header(input: &str) -> Parsed<'_, Size> {
    let side = |what| number(what, 1..=Size::MAX_SIDE);
    let (rest, (rows, cols, ())) =
        (side("a row count"), side("a column count"), line_end).parse(input)?;
    let size =
        Size::new(rows, cols).map_err(|rule| Fault::expected(input, "a size").breaking(rule))?;
    Ok((rest, size))
}

/// Reads blocks set exactly one space apart, as nearly all are, without looking for their ends.
/// Anything else is left to [`row`].
#[inline]
fn tidy_row<'a>(input: &'a str, cells: &mut [Option<Block>]) -> Option<&'a str> {
    let (text, rest) = input.split_at_checked(3 * cells.len() - 1)?;
    let (spaced, &[symbol, heading]) = text.as_bytes().as_chunks() else { return None };
    let (last, cells) = cells.split_last_mut()?;
    for (cell, &[symbol, heading, space]) in cells.iter_mut().zip(spaced) {
        *cell = Some(block_of(symbol, heading).filter(|_| space == b' ')?);
    }
    *last = Some(block_of(symbol, heading)?);
    rest.chars().next().is_none_or(char::is_whitespace).then_some(rest)
}

fn row<'a>(mut input: &'a str, gaps: Gaps, cells: &mut [Option<Block>]) -> Parsed<'a, ()> {
    let width = cells.len();
    for (index, slot) in cells.iter_mut().enumerate() {
        if at_line_end(input) {
            let what = format_args!("block {} of {width}", index + 1);
            return Err(Fault::expected(skip_spaces(input), what).into());
        }
        (input, *slot) = cell(input, gaps)?;
    }
    line_end(input).map_err(|_| too_long(input, width))
}

fn too_long(rest: &str, width: usize) -> nom::Err<Fault<'_>> {
    let what = format_args!("the end of the line after block {width}");
    Fault::expected(skip_spaces(rest), what).into()
}

fn cell(input: &str, gaps: Gaps) -> Parsed<'_, Option<Block>> {
    let (rest, text) = word(input)?;
    // The faults point into `input`, so that they can name the space or line end after a short word.
    let at = |offset: usize| &skip_spaces(input)[offset..];
    let fault = match *text.as_bytes() {
        [b'.', b'.'] if gaps == Gaps::Allowed => return Ok((rest, None)),
        [symbol, heading] if let Some(block) = block_of(symbol, heading) => {
            return Ok((rest, Some(block)));
        }
        [symbol, heading, ..] if block_of(symbol, heading).is_some() => {
            Fault::expected_char(at(2), "a space after the block")
        }
        [symbol, ..] if symbol.is_ascii_alphabetic() => {
            Fault::expected_char(at(1), "a heading (U, D, L, R or S)")
        }
        _ if gaps == Gaps::Allowed => Fault::expected(text, "a block such as `AS`, or `..`"),
        _ => Fault::expected(text, "a block such as `AS`"),
    };
    Err(fault.into())
}
