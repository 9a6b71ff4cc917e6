use std::fmt;

use crate::{Heading, Symbol};

/// What fills a cell. It displays as in the judge's input: `AS`, `QL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block {
    /// Decides which blocks it pairs with.
    pub symbol: Symbol,
    /// Decides where it moves after a pop.
    pub heading: Heading,
}

impl Block {
    /// The block written as these two characters, if they are a symbol and a heading.
    ///
    /// ```
    /// # use linkpop_engine::{Block, Heading};
    /// assert_eq!(Block::from_chars('Q', 'L').unwrap().heading, Heading::Left);
    /// assert_eq!(Block::from_chars('Q', 'X'), None);
    /// ```
    #[inline]
    pub fn from_chars(symbol: char, heading: char) -> Option<Self> {
        Some(Self { symbol: Symbol::from_char(symbol)?, heading: Heading::from_char(heading)? })
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.symbol, self.heading)
    }
}
