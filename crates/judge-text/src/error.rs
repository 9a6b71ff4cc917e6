use std::fmt;
use std::sync::Arc;

use crate::Location;
use crate::excerpt::Excerpt;

/// A domain crate's own account of a broken rule.
pub(crate) type Cause = Arc<dyn std::error::Error + Send + Sync>;

/// Why an input was refused, and where.
///
/// It displays as the judges print it, safe for a terminal:
///
/// ```text
/// line 2, column 5: expected a heading (U, D, L, R or S), found `X`
/// 2 | AS BX AS
///   |     ^
/// ```
#[derive(Clone, Debug)]
pub struct Error(pub(crate) Box<Report>);

#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub(crate) kind: ErrorKind,
    pub(crate) excerpt: Excerpt,
    pub(crate) expected: String,
    pub(crate) found: String,
    pub(crate) cause: Option<Cause>,
}

/// The broad class of an [`Error`].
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
        let Report { excerpt, expected, found, cause, .. } = &*self.0;
        write!(f, "{}: expected {expected}, found {found}\n{excerpt}", excerpt.location)?;
        cause.iter().try_for_each(|cause| write!(f, "\nnote: {cause}"))
    }
}

// The cause is part of the message, so it is not offered as `source` too: reporters would print it twice.
impl std::error::Error for Error {}
