#![doc = include_str!("../README.md")]

mod cases;
mod grammar;
mod write;

pub use cases::{Cases, board, cases, position, positions};
pub use judge_text::{Error, ErrorKind, Location};
pub use write::{END, NotALetter, write_answer, write_case};
