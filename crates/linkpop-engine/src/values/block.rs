use core::fmt;
use core::str::FromStr;

use crate::{Heading, ParseError, Symbol};

/// What a player pops. Its text is that of the judge's input: `AS`, `QL`.
///
/// ```
/// # use linkpop_engine::{Block, Heading};
/// let block: Block = "QL".parse()?;
/// assert_eq!((block.symbol.to_char(), block.heading), ('Q', Heading::Left));
/// # Ok::<(), linkpop_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block {
    /// Decides which blocks it pairs with.
    pub symbol: Symbol,
    /// Decides where it moves after a pop.
    pub heading: Heading,
}

/// What a cell holds. Its text is two characters.
///
/// ```
/// # use linkpop_engine::Tile;
/// assert_eq!(Tile::from_chars('#', '#'), Some(Tile::Wall));
/// assert_eq!("AD".parse::<Tile>()?.block(), Some("AD".parse()?));
/// assert_eq!(Tile::from(None).to_string(), "..");
/// # Ok::<(), linkpop_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tile {
    /// Nothing, written `..`.
    #[default]
    Empty,
    /// Written `##`. A wall never moves or matches, and it stops links and blocks.
    Wall,
    /// A block, such as `AS`.
    Block(Block),
}

impl Tile {
    /// The tile that is written with these two characters, if there is one.
    #[inline]
    pub const fn from_chars(first: char, second: char) -> Option<Self> {
        match (Symbol::from_char(first), Heading::from_char(second), [first, second]) {
            (Some(symbol), Some(heading), _) => Some(Self::Block(Block { symbol, heading })),
            (.., ['.', '.']) => Some(Self::Empty),
            (.., ['#', '#']) => Some(Self::Wall),
            _ => None,
        }
    }

    /// The block, if it is one.
    #[inline]
    pub const fn block(self) -> Option<Block> {
        match self {
            Self::Block(block) => Some(block),
            Self::Empty | Self::Wall => None,
        }
    }
}

impl From<Option<Block>> for Tile {
    #[inline]
    fn from(block: Option<Block>) -> Self {
        block.map_or(Self::Empty, Self::Block)
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.symbol, self.heading)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str(".."),
            Self::Wall => f.write_str("##"),
            Self::Block(block) => block.fmt(f),
        }
    }
}

impl FromStr for Block {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let block = text.parse().ok().and_then(Tile::block);
        block.ok_or_else(|| ParseError::new("a block such as `AS`", text))
    }
}

impl FromStr for Tile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tile = match *text.as_bytes() {
            [first, second] => Self::from_chars(first.into(), second.into()),
            _ => None,
        };
        tile.ok_or_else(|| ParseError::new("a block such as `AS`, or `..` or `##`", text))
    }
}
