#![doc = include_str!("../README.md")]

mod error;
mod escape;
mod excerpt;
mod fault;
mod location;
mod text;
mod token;

pub use error::{Error, ErrorKind};
pub use escape::escape;
pub use fault::{Fault, Parsed};
pub use location::Location;
pub use text::{MAX_INPUT_BYTES, Text};
pub use token::{at_line_end, expect, line_end, number, skip_blank, skip_spaces, word};
