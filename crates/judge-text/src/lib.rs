#![doc = include_str!("../README.md")]

mod combinator;
mod error;
mod rectangle;
mod space;
mod text;
mod token;

pub use combinator::{Grammar, expect, expect_with, numbered};
pub use error::{Error, ErrorKind, Fault, Location, Parsed, escape};
pub use rectangle::{Legend, Rectangle};
pub use space::{at_line_end, skip_blank, skip_spaces};
pub use text::{MAX_INPUT_BYTES, Text};
pub use token::{line_break, line_end, number, word, word_of};
