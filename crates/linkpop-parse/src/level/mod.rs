//! A level as games save it: a grid of characters or of numbers, with no header.
//!
//! `cells` cuts the text into cells. This module says what they mean.

mod cells;

use std::collections::BTreeSet;

use judge_text::{Error, Fault, Text};
use linkpop_engine::{Block, Board, Heading, Symbol, Tile};

use self::cells::{Cells, Word};

/// A board that [`level`] has read, and what its symbols stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The level's start.
    pub board: Board,
    /// The number that each symbol stands for, from `A` on. It is empty if every block is written as
    /// one character, for then that character is its symbol.
    pub numbers: Vec<(Symbol, i64)>,
}

/// Reads a level with no header, and gives every block `heading`.
///
/// A level is rows of equal length, written in one of two ways:
///
/// - One character a cell, with any of the 62 symbols for a block. That is how a board displays. The
///   rows may be indented or spaced out, if all are alike.
/// - Whole numbers, separated by commas, semicolons, tabs or spaces. Each distinct number is a symbol.
///
/// In both, `#` is a wall, and `.`, `-` and the token `empty` are empty cells.
///
/// ```
/// use linkpop_parse::linkpop_engine::Heading;
///
/// let level = linkpop_parse::level("0, 12, 7\n7, 12, 0", Heading::Stay, Some("0"))?;
/// assert_eq!(level.board.to_string(), ".BA\nAB.");
/// assert_eq!(level.numbers, [("A".parse()?, 7), ("B".parse()?, 12)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Fails on an empty input, a cell that is none of these, a row unlike the first, a side past 30, or
/// more than 62 distinct numbers.
///
/// Without `empty`, it also refuses a number that games often use for an empty cell: any negative
/// one, and 0 in a level that has no letter, `.` or `-`. `Some(".")` reads those as symbols.
pub fn level(
    input: impl AsRef<[u8]>,
    heading: Heading,
    empty: Option<&str>,
) -> Result<Level, Error> {
    let text = Text::decode(input.as_ref())?;
    let cells = Cells::read(input.as_ref(), &text, empty)?;
    if empty.is_none() {
        let zero_is_a_symbol = cells.has_letter() || cells.has_empty();
        refuse_ambiguous(&cells, |number| number < 0 || number == 0 && !zero_is_a_symbol)
            .map_err(|fault| text.error(fault))?;
    }
    let numbers = name_numbers(&cells).map_err(|fault| text.error(fault))?;
    let symbol_of = |number| match numbers.iter().find(|&&(_, named)| named == number) {
        Some(&(symbol, _)) => Some(symbol),
        None => char::from_digit(number as u32, 10).and_then(Symbol::from_char),
    };
    let block = |symbol| Block { symbol, heading };
    let board = cells.board(|word| match word {
        Word::Empty => Tile::Empty,
        Word::Wall => Tile::Wall,
        Word::Letter(symbol) => Tile::Block(block(symbol)),
        Word::Number(number) => symbol_of(number).map(block).into(),
    });
    Ok(Level { board, numbers })
}

/// The board of a [`level`] that needs no token for its empty cells.
///
/// ```
/// let board = linkpop_parse::grid("Aa#\n.7A", linkpop_engine::Heading::Down)?;
/// assert_eq!(format!("{board:#}"), "AD aD ##\n.. 7D AD");
/// # Ok::<(), linkpop_parse::Error>(())
/// ```
///
/// # Errors
///
/// Fails as [`level`] does.
pub fn grid(input: impl AsRef<[u8]>, heading: Heading) -> Result<Board, Error> {
    Ok(level(input, heading, None)?.board)
}

/// Reads a mask to deal onto. It is written as a [`level`] is, and each of its blocks becomes `AS`.
///
/// Without `empty`, 0 is an empty cell in a mask that has no letter.
///
/// ```
/// assert_eq!(linkpop_parse::shape("0110\n12#0", None)?.to_string(), ".AA.\nAA#.");
/// # Ok::<(), linkpop_parse::Error>(())
/// ```
///
/// # Errors
///
/// Fails as [`level`] does, except that it takes 0, and any count of distinct numbers.
pub fn shape(input: impl AsRef<[u8]>, empty: Option<&str>) -> Result<Board, Error> {
    const BLOCK: Block = Block { symbol: Symbol::new(0).unwrap(), heading: Heading::Stay };
    let text = Text::decode(input.as_ref())?;
    let cells = Cells::read(input.as_ref(), &text, empty)?;
    if empty.is_none() {
        refuse_ambiguous(&cells, |number| number < 0).map_err(|fault| text.error(fault))?;
    }
    let zero_is_empty = empty.is_none() && !cells.has_letter();
    Ok(cells.board(|word| match word {
        Word::Empty => Tile::Empty,
        Word::Number(0) if zero_is_empty => Tile::Empty,
        Word::Wall => Tile::Wall,
        Word::Letter(_) | Word::Number(_) => Tile::Block(BLOCK),
    }))
}

fn refuse_ambiguous<'a>(
    cells: &Cells<'a>,
    is_ambiguous: impl Fn(i64) -> bool,
) -> Result<(), Fault<'a>> {
    // Beside a negative number, 0 is more likely the first symbol.
    let ambiguous = cells.numbers().filter(|&(_, number)| is_ambiguous(number));
    let Some((at, number)) = ambiguous.min_by_key(|&(_, number)| number == 0) else {
        return Ok(());
    };
    Err(Fault::expected(at, "a cell with one meaning")
        .found(format_args!("`{number}`, which may be an empty cell or a block"))
        .note(format_args!("pass `--empty {number}` if it is empty, or `--empty .` if a block")))
}

/// Gives the symbols from `A` on to the distinct numbers in rising order, unless each is one digit.
fn name_numbers<'a>(cells: &Cells<'a>) -> Result<Vec<(Symbol, i64)>, Fault<'a>> {
    if cells.numbers().all(|(_, number)| (0..=9).contains(&number)) {
        return Ok(Vec::new());
    }
    let mut distinct = BTreeSet::new();
    for (at, number) in cells.numbers() {
        distinct.insert(number);
        if distinct.len() > Symbol::COUNT {
            let limit = format_args!("at most {} distinct symbols", Symbol::COUNT);
            let found = format_args!("one more, `{number}`");
            return Err(Fault::expected(at, limit).found(found).past_limit());
        }
    }
    Ok((0..).map_while(Symbol::new).zip(distinct).collect())
}
