use std::fmt;

use crate::space::last_line;

/// A place in the input, counted from 1 as editors do. [`Error`](crate::Error) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    /// The line, blank ones included.
    pub line: usize,
    /// The column, in characters.
    pub column: usize,
}

impl Location {
    /// The place just after `text`.
    pub(crate) fn after(text: &str) -> Self {
        let breaks = text.bytes().filter(|byte| matches!(byte, b'\r' | b'\n')).count();
        Self {
            line: 1 + breaks - text.matches("\r\n").count(),
            column: 1 + last_line(text).chars().count(),
        }
    }
}

/// Splits `text` where `slice` starts, or at its end if `slice` is no part of it.
pub(crate) fn split_at_slice<'a>(text: &'a str, slice: &str) -> (&'a str, &'a str) {
    text.split_at(text.substr_range(slice).map_or(text.len(), |range| range.start))
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
