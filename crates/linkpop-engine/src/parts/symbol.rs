use core::fmt;
use core::num::NonZeroU8;

/// Indexed by code, so the empty cell comes first.
const GLYPHS: &[u8; 63] = b".ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/// The face of a block: one of 62, shown as `A`–`Z`, `a`–`z` and `0`–`9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(NonZeroU8);

impl Symbol {
    /// How many symbols there are.
    pub const COUNT: usize = GLYPHS.len() - 1;

    /// The symbol with this index, if it is below [`COUNT`](Self::COUNT). `A` is 0.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Self::from_code(index as u8 + 1) } else { None }
    }

    /// The symbol shown as `glyph`, if there is one.
    #[inline]
    pub const fn from_char(glyph: char) -> Option<Self> {
        match glyph {
            'A'..='Z' => Self::new(glyph as usize - 'A' as usize),
            'a'..='z' => Self::new(glyph as usize - 'a' as usize + 26),
            '0'..='9' => Self::new(glyph as usize - '0' as usize + 52),
            _ => None,
        }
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

    /// The byte that a grid stores for it, where 0 is an empty cell.
    #[inline]
    pub(crate) const fn code(self) -> u8 {
        self.0.get()
    }

    #[inline]
    pub(crate) const fn from_code(code: u8) -> Option<Self> {
        match NonZeroU8::new(code) {
            Some(code) => Some(Self(code)),
            None => None,
        }
    }
}

/// The ASCII character for a cell's code.
#[inline]
pub(crate) const fn glyph(code: u8) -> u8 {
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
