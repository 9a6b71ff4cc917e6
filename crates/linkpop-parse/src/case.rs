//! What the letters of a case mean.
//!
//! The judge has 26 symbols and takes them in either case; a position has 62, so `a` is not `A`.
//! Neither may merge two symbols. Lower case therefore reads as upper case only where that is safe:
//!
//! ```text
//!             as bs     aS BS     aS AS
//! judge       A  B      A  B      refused
//! position    A  B      a  B      a  A
//! ```

use judge_text::Fault;
use linkpop_engine::{Board, Mode, Size, Symbol, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// The contest's: full boards of letters.
    Judge,
    /// Any board: also digits, empty cells, walls and a mode.
    Position,
}

impl Format {
    /// The tile that two characters spell, if the format has it.
    #[inline]
    pub(crate) fn tile(self, [first, second]: [u8; 2]) -> Option<Tile> {
        if self == Self::Judge && !first.is_ascii_alphabetic() {
            return None;
        }
        Tile::from_chars(first.into(), second.to_ascii_uppercase().into())
    }

    /// Its tiles, for a message.
    pub(crate) fn tiles(self) -> &'static str {
        match self {
            Self::Judge => "a block such as `AS`",
            Self::Position => "a block such as `AS`, `..` or `##`",
        }
    }
}

/// As long as a row of the engine's, so that copying it takes no bounds checks.
type Row = [Tile; Size::MAX_SIDE + 2];
pub(crate) const EMPTY_ROW: Row = [Tile::Empty; _];

/// A case that has been read. It is apart from its board, which checking an input does not need.
pub(crate) struct Case {
    pub(crate) size: Size,
    pub(crate) mode: Option<Mode>,
    pub(crate) tiles: Vec<Row>,
}

impl Case {
    pub(crate) fn board(&self) -> Board {
        let board = self.as_written();
        if let Some(mode) = self.mode { board.with_mode(mode) } else { board }
    }

    fn as_written(&self) -> Board {
        Board::from_tiles(self.size, |cell| self.tiles[cell.row as usize][cell.col as usize])
    }

    /// Refuses headings that go against the mode in `header`.
    pub(crate) fn check_mode<'a>(&self, header: &'a str) -> Result<(), Fault<'a>> {
        let Some(mode) = self.mode else { return Ok(()) };
        self.as_written().check_mode(mode).map_err(|rule| {
            let name = header.split_whitespace().nth(2).unwrap_or(header);
            Fault::expected(name, "a mode that fits the headings").breaking(rule)
        })
    }

    /// Turns the symbols to upper case if `format` reads `text`, the case's rows, that way.
    pub(crate) fn settle_letter_case<'a>(
        &mut self,
        text: &'a str,
        format: Format,
    ) -> Result<(), Fault<'a>> {
        match format {
            // No lower case. Unlike `any`, a maximum has no early exit, so it is vectorised.
            Format::Judge if text.bytes().fold(0, u8::max) < b'a' => return Ok(()),
            Format::Judge => refuse_both_cases(text)?,
            Format::Position if text.contains(|c: char| c.is_ascii_uppercase()) => return Ok(()),
            Format::Position => {}
        }
        for tile in self.tiles.as_flattened_mut() {
            if let Tile::Block(block) = tile {
                let capital = Symbol::from_char(block.symbol.to_char().to_ascii_uppercase());
                block.symbol = capital.unwrap_or(block.symbol);
            }
        }
        Ok(())
    }
}

fn refuse_both_cases(blocks: &str) -> Result<(), Fault<'_>> {
    let mut spellings = [None; 26];
    for block in blocks.split_whitespace() {
        let letter = block.as_bytes()[0];
        let alphabet_index = usize::from(letter.to_ascii_uppercase() - b'A');
        let earlier = *spellings[alphabet_index].get_or_insert(letter);
        if letter != earlier {
            let [letter, earlier] = [letter, earlier].map(char::from);
            return Err(Fault::expected(block, "symbols that differ in more than case")
                .found(format_args!("`{letter}` after `{earlier}`"))
                .note("the judge ignores letter case; `nori linkpop` keeps all 62 symbols apart"));
        }
    }
    Ok(())
}
