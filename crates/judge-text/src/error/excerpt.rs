use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::escape::{escape_end, escape_start};
use super::location::Location;
use crate::space::{LINE_BREAKS, last_line};

/// Characters kept on each side of the mistake, so that the line fits an 80-column terminal.
const CONTEXT: usize = 35;

/// The line that holds a mistake, shown with a caret under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt {
    pub(super) location: Location,
    before: String,
    after: String,
}

impl Excerpt {
    /// The place between two halves of the input.
    pub(super) fn between(before: &str, after: &str) -> Self {
        Self {
            location: Location::after(before),
            before: escape_end(last_line(before), CONTEXT),
            after: escape_start(after, |next| LINE_BREAKS.contains(&next), CONTEXT),
        }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.location.line.to_string();
        let (gutter, indent) = (line.len(), self.before.width());
        writeln!(f, "{}", format!("{line} | {}{}", self.before, self.after).trim_end())?;
        write!(f, "{:gutter$} | {:indent$}^", "", "")
    }
}
