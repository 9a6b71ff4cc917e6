//! The saved forms of the types that have rules to keep. Reading one checks them.

use alloc::string::String;
use alloc::vec::Vec;

use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};

use crate::{Block, Board, Cell, Heading, Link, ParseError, SetupError, Size, Symbol, Tile};

/// `[rows, columns]`.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedSize((usize, usize));

impl From<Size> for SavedSize {
    fn from(size: Size) -> Self {
        Self((size.rows(), size.cols()))
    }
}

impl TryFrom<SavedSize> for Size {
    type Error = SetupError;

    fn try_from(SavedSize((rows, cols)): SavedSize) -> Result<Self, SetupError> {
        Self::new(rows, cols)
    }
}

/// A symbol's character, or a heading's initial.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedChar(char);

impl From<Symbol> for SavedChar {
    fn from(symbol: Symbol) -> Self {
        Self(symbol.to_char())
    }
}

impl TryFrom<SavedChar> for Symbol {
    type Error = ParseError;

    fn try_from(saved: SavedChar) -> Result<Self, ParseError> {
        String::from(saved.0).parse()
    }
}

impl From<Heading> for SavedChar {
    fn from(heading: Heading) -> Self {
        Self(heading.to_char())
    }
}

impl TryFrom<SavedChar> for Heading {
    type Error = ParseError;

    fn try_from(saved: SavedChar) -> Result<Self, ParseError> {
        String::from(saved.0).parse()
    }
}

/// The two characters of a block or a tile.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedWord(String);

impl Serialize for Block {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl TryFrom<SavedWord> for Block {
    type Error = ParseError;

    fn try_from(saved: SavedWord) -> Result<Self, ParseError> {
        saved.0.parse()
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl TryFrom<SavedWord> for Tile {
    type Error = ParseError;

    fn try_from(saved: SavedWord) -> Result<Self, ParseError> {
        saved.0.parse()
    }
}

/// The cells of its path.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedLink(Vec<Cell>);

impl From<Link> for SavedLink {
    fn from(link: Link) -> Self {
        Self(link.path().collect())
    }
}

impl TryFrom<SavedLink> for Link {
    type Error = &'static str;

    fn try_from(saved: SavedLink) -> Result<Self, &'static str> {
        Self::along(&saved.0).ok_or("expected a path of one to three segments, first end first")
    }
}

/// The lines of `{:#}`.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedBoard(Vec<String>);

/// A trace saves a board for every pop, so the rows go out without a copy.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.size().rows();
        let mode = self.inward_mode();
        let mut lines = serializer.serialize_seq(Some(rows + usize::from(mode.is_some())))?;
        (1..=rows).try_for_each(|row| lines.serialize_element(self.tile_row(row).tiles()))?;
        mode.iter().try_for_each(|mode| lines.serialize_element(mode.name()))?;
        lines.end()
    }
}

impl TryFrom<SavedBoard> for Board {
    type Error = SetupError;

    fn try_from(saved: SavedBoard) -> Result<Self, SetupError> {
        Self::from_lines(&saved.0)
    }
}
