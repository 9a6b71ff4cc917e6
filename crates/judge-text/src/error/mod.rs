//! From a grammar's [`Fault`], which is a slice of the input, to an [`Error`] that shows its line.

mod escape;
mod excerpt;
mod fault;
mod location;
mod report;

pub use escape::escape;
pub use fault::{Fault, Parsed};
pub use location::Location;
pub(crate) use location::split_at_slice;
pub use report::{Error, ErrorKind};
