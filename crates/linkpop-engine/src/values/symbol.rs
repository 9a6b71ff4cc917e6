use core::fmt;
use core::num::NonZeroU8;
use core::str::FromStr;

use crate::ParseError;

const ALPHABET: &[u8; 62] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/// What pairs a block with another: one of 62, written `A`–`Z`, `a`–`z` and `0`–`9`.
///
/// ```
/// # use linkpop_engine::Symbol;
/// assert_eq!(Symbol::new(26).map(Symbol::to_char), Some('a'));
/// assert_eq!(Symbol::from_char('9').map(Symbol::index), Some(Symbol::COUNT - 1));
/// assert_eq!(Symbol::from_char('#'), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(NonZeroU8);

impl Symbol {
    /// How many symbols there are.
    pub const COUNT: usize = ALPHABET.len();

    /// The symbol with this index, if it is below [`COUNT`](Self::COUNT). `A` is 0.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Self::from_code(index as u8 + 1) } else { None }
    }

    /// The symbol shown as `glyph`, if there is one.
    #[inline]
    pub const fn from_char(glyph: char) -> Option<Self> {
        const SYMBOLS: &[Option<Symbol>; 256] = &{
            let mut symbols = [None; 256];
            let mut index = 0;
            while index < Symbol::COUNT {
                symbols[ALPHABET[index] as usize] = Symbol::new(index);
                index += 1;
            }
            symbols
        };
        if (glyph as usize) < SYMBOLS.len() { SYMBOLS[glyph as usize] } else { None }
    }

    /// Its place among the symbols, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.code() as usize - 1
    }

    /// The character that shows it.
    #[inline]
    pub const fn to_char(self) -> char {
        glyph(self.code()) as char
    }

    /// The byte that a grid stores for it, where 0 is an empty cell and walls come after the symbols.
    #[inline]
    pub(crate) const fn code(self) -> u8 {
        self.0.get()
    }

    #[inline]
    pub(crate) const fn from_code(code: u8) -> Option<Self> {
        match NonZeroU8::new(code) {
            Some(code) if code.get() as usize <= Self::COUNT => Some(Self(code)),
            _ => None,
        }
    }
}

/// The ASCII character for a cell's code.
#[inline]
pub(crate) const fn glyph(code: u8) -> u8 {
    const GLYPHS: &[u8; 256] = &{
        let mut glyphs = [b'#'; 256];
        glyphs[0] = b'.';
        glyphs.split_at_mut(1).1.split_at_mut(Symbol::COUNT).0.copy_from_slice(ALPHABET);
        glyphs
    };
    GLYPHS[code as usize]
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Symbol {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let symbol = text.parse().ok().and_then(Self::from_char);
        symbol.ok_or_else(|| ParseError::new("an ASCII letter or digit", text))
    }
}
