//! The error of `FromStr`, which reads what `Display` writes.

use alloc::string::String;
use core::fmt;

/// A text is not the form in which the value displays.
///
/// ```
/// let error = "2, 3".parse::<farm_tiling::Cell>().unwrap_err();
/// assert_eq!(error.to_string(), r#"expected a cell such as `(2, 3)`, found "2, 3""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ParseError {
    expected: &'static str,
    found: String,
}

impl ParseError {
    /// Quotes only the start of a long `text`.
    pub(crate) fn new(expected: &'static str, text: &str) -> Self {
        Self { expected, found: text.chars().take(60).collect() }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}, found {:?}", self.expected, self.found)
    }
}

impl core::error::Error for ParseError {}
