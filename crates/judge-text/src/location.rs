use std::fmt;

use crate::token::LINE_BREAKS;

/// A place in the input, counted from 1 as editors do.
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

pub(crate) fn last_line(text: &str) -> &str {
    text.rsplit(LINE_BREAKS).next().unwrap_or_default()
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
