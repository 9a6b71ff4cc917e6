//! From a grammar's [`Fault`], which is a slice of the input, to an [`Error`] that shows its line.

mod escape;
mod excerpt;
mod fault;
mod location;

use std::fmt;
use std::sync::Arc;

pub use self::escape::escape;
use self::excerpt::Excerpt;
pub use self::fault::{Fault, Parsed};
pub use self::location::Location;
pub(crate) use self::location::split_at_slice;

/// A domain crate's own account of a broken rule.
type Cause = Arc<dyn std::error::Error + Send + Sync>;

/// Why an input was refused, and where.
///
/// It displays as the judges print it, safe for a terminal:
///
/// ```
/// use judge_text::{ErrorKind, Location, Text, number};
///
/// let error = Text::decode(b"\n  ten")?.parse(number("a count", 1..=9)).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Syntax);
/// assert_eq!(error.position(), Location { line: 2, column: 3 });
/// assert_eq!(
///     error.to_string(),
///     "line 2, column 3: expected a count from 1 to 9, found `ten`\n\
///      2 |   ten\n  |   ^"
/// );
/// # Ok::<(), judge_text::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Report>);

#[derive(Clone, Debug)]
struct Report {
    kind: ErrorKind,
    excerpt: Excerpt,
    expected: String,
    found: String,
    note: Option<String>,
    cause: Option<Cause>,
}

/// The broad class of an [`Error`], which has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// The input is empty or ends too soon.
    CutOff,
    /// The text does not follow the format.
    Syntax,
    /// A number, or the input's size, is outside the stated limits.
    Limit,
    /// The text is well formed but breaks a rule of the problem; see [`Error::rule`].
    Rule,
}

impl Error {
    /// The broad class of the mistake.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where the mistake is.
    pub fn position(&self) -> Location {
        self.0.excerpt.location
    }

    /// What should have been there.
    pub fn expected(&self) -> &str {
        &self.0.expected
    }

    /// What was there instead, with control characters escaped.
    pub fn found(&self) -> &str {
        &self.0.found
    }

    /// The broken rule as a typed value, if it is a `T`. Each parser names the types it uses.
    pub fn rule<T: std::error::Error + 'static>(&self) -> Option<&T> {
        self.0.cause.as_deref()?.downcast_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { excerpt, expected, found, note, .. } = &*self.0;
        write!(f, "{}: expected {expected}, found {found}\n{excerpt}", excerpt.location)?;
        note.iter().try_for_each(|note| write!(f, "\nnote: {note}"))
    }
}

// The cause is part of the message, so it is not offered as `source` too: reporters would print it twice.
impl std::error::Error for Error {}
