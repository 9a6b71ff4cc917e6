//! A level's text, cut into cells.
//!
//! A level of characters is a [`Rectangle`]. In a table of numbers, the first row says what separates
//! the cells, so `1,5;2,5` is no row of four. A comma or semicolon may end a row. A blank cell is
//! refused, since at the end of a row it could not be told from that.

use judge_text::{Error, Fault, Legend, Rectangle, Text, escape};
use linkpop_engine::{Board, Size, Symbol, Tile};

const PUNCTUATION: [char; 2] = [',', ';'];
const LINE_BREAKS: [char; 2] = ['\r', '\n'];

/// What is written in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Empty,
    Wall,
    Letter(Symbol),
    Number(i64),
}

impl Word {
    fn read(text: &str, empty: Option<&str>) -> Option<Self> {
        match (text, whole_number(text)) {
            _ if Some(text) == empty => Some(Self::Empty),
            ("." | "-", _) => Some(Self::Empty),
            ("#", _) => Some(Self::Wall),
            // So `00` is empty if `0` is.
            (_, Some(number)) if empty.and_then(whole_number) == Some(number) => Some(Self::Empty),
            (_, Some(number)) => Some(Self::Number(number)),
            _ => text.parse().ok().map(Self::Letter),
        }
    }
}

/// Reads `12`, and also `12.0` and `1.2e+01`, as numerical tools write it.
fn whole_number(text: &str) -> Option<i64> {
    let is_whole = |real: &f64| f64::from(*real as i32) == *real;
    text.parse().ok().or_else(|| Some(text.parse().ok().filter(is_whole)? as i64))
}

/// A cell's place in the text, and what is written there.
type Cell<'a> = (&'a str, Word);

pub(super) struct Cells<'a> {
    size: Size,
    /// In reading order.
    cells: Vec<Cell<'a>>,
}

impl<'a> Cells<'a> {
    /// Reads `input`, which decodes to `text`.
    pub(super) fn read(
        input: &[u8],
        text: &'a Text<'_>,
        empty: Option<&str>,
    ) -> Result<Self, Error> {
        let (cols, cells) = if is_table(text.as_str(), empty) {
            table(text.as_str(), empty).map_err(|fault| text.error(fault))?
        } else {
            let token = empty.and_then(|token| token.parse().ok()).filter(char::is_ascii_graphic);
            let legend = Legend {
                is_cell: |cell: char| {
                    cell.is_ascii_alphanumeric()
                        || matches!(cell, '.' | '-' | '#')
                        || Some(cell) == token
                },
                cell: "a cell (a letter, a digit, `.`, `-` or `#`)",
                instead_of_spaces: "`.` marks an empty cell",
                max_side: Size::MAX_SIDE,
                max_cells: usize::MAX,
            };
            let cols = Rectangle::read(input, &legend)?.cols();
            let cells = text.as_str().matches(legend.is_cell);
            (cols, cells.filter_map(|cell| Some((cell, Word::read(cell, empty)?))).collect())
        };
        let size = Size::new(cells.len() / cols, cols).expect("the sides were held to the limit");
        Ok(Self { size, cells })
    }

    pub(super) fn has_letter(&self) -> bool {
        self.cells.iter().any(|(_, word)| matches!(word, Word::Letter(_)))
    }

    pub(super) fn has_empty(&self) -> bool {
        self.cells.iter().any(|&(_, word)| word == Word::Empty)
    }

    /// Each number that is not the token for an empty cell, with its place in the text.
    pub(super) fn numbers(&self) -> impl Iterator<Item = (&'a str, i64)> {
        self.cells.iter().filter_map(|&(at, word)| match word {
            Word::Number(number) => Some((at, number)),
            _ => None,
        })
    }

    pub(super) fn board(&self, tile: impl Fn(Word) -> Tile) -> Board {
        Board::from_tiles(self.size, |cell| {
            tile(self.cells[cell.row as usize * self.size.cols() + cell.col as usize].1)
        })
    }
}

/// Whether the text has a comma or semicolon, or a cell of several characters. Digits that are alone
/// on their line are a row of characters, and not one number.
fn is_table(text: &str, empty: Option<&str>) -> bool {
    let has_long_cell = |line: &str| {
        let has_neighbours = line.trim().contains(char::is_whitespace);
        let is_cell =
            |word: &str| Some(word) == empty || has_neighbours && whole_number(word).is_some();
        line.split_whitespace().any(|word| word.len() > 1 && is_cell(word))
    };
    text.contains(PUNCTUATION) || text.split(LINE_BREAKS).any(has_long_cell)
}

/// The width and the cells of a table.
fn table<'a>(text: &'a str, empty: Option<&str>) -> Result<(usize, Vec<Cell<'a>>), Fault<'a>> {
    let lines = text.split(LINE_BREAKS).filter(|line| !line.trim().is_empty());
    let first = lines.clone().next().unwrap_or(text);
    let separator = [';', ',', '\t'].into_iter().find(|&mark| trim_row(first).contains(mark));
    let width = words(first, separator).len();
    let mut cells = Vec::new();
    for (index, line) in lines.enumerate() {
        if index == Size::MAX_SIDE {
            return Err(too_many(line.trim_start(), "rows"));
        }
        // A spreadsheet writes a blank first cell as a tab.
        if separator == Some('\t') && leading_tabs(line) != leading_tabs(first) {
            return Err(blank_cell(line));
        }
        let words = words(line, separator);
        for &word in &words {
            cells.push((word, table_cell(word, empty)?));
        }
        check_width(line, &words, width)?;
    }
    Ok((width, cells))
}

/// A row from its first cell to its last.
fn trim_row(line: &str) -> &str {
    line.trim().trim_suffix(PUNCTUATION)
}

/// The cells of a row, up to the first that is past the limit. Without a `separator`, spaces part them.
fn words(line: &str, separator: Option<char>) -> Vec<&str> {
    let (row, most) = (trim_row(line), Size::MAX_SIDE + 1);
    match separator {
        None if !row.is_empty() => row.split_whitespace().take(most).collect(),
        None => vec![row],
        Some(separator) => row.split(separator).map(str::trim).take(most).collect(),
    }
}

fn leading_tabs(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).filter(|&c| c == '\t').count()
}

fn table_cell<'a>(text: &'a str, empty: Option<&str>) -> Result<Word, Fault<'a>> {
    match Word::read(text.strip_circumfix('"', '"').unwrap_or(text), empty) {
        None if text.is_empty() => Err(blank_cell(text)),
        None | Some(Word::Letter(_)) => {
            let fault = Fault::expected(text, "a whole number, `.`, `-` or `#`");
            // The usual quotation would end at a space, and show only the `1` of `1 2`.
            let start = String::from_iter(text.chars().take(20));
            Err(fault.found(format_args!("`{}`", escape(&start))))
        }
        Some(word) => Ok(word),
    }
}

fn check_width<'a>(line: &'a str, words: &[&'a str], width: usize) -> Result<(), Fault<'a>> {
    if let Some(extra) = words.get(width) {
        let expected = format_args!("the row to end at width {width}, as the first does");
        Err(Fault::expected(extra, expected))
    } else if let Some(extra) = words.get(Size::MAX_SIDE) {
        Err(too_many(extra, "cells in a row"))
    } else if words.len() < width {
        let expected = format_args!("a row of {width} cells, like the first");
        let fault = Fault::expected(&line[line.len()..], expected);
        Err(fault.found(format_args!("only {}", words.len())))
    } else {
        Ok(())
    }
}

fn blank_cell(at: &str) -> Fault<'_> {
    let fault = Fault::expected(at, "something in every cell").found("a blank one");
    fault.note("`.` marks an empty cell")
}

fn too_many<'a>(at: &'a str, what: &str) -> Fault<'a> {
    let limit = format_args!("at most {} {what}", Size::MAX_SIDE);
    Fault::expected(at, limit).found("more").past_limit()
}
