use core::fmt;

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
    /// The block written as `word`, if that is a symbol and a heading.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let &[symbol, heading] = word.as_bytes() else { return None };
        let symbol = Symbol::from_char(symbol.into())?;
        Some(Self { symbol, heading: Heading::from_char(heading.into())? })
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.symbol, self.heading)
    }
}
