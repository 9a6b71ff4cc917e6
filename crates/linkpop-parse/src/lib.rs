#![doc = include_str!("../README.md")]

mod case;
mod grammar;
mod grid;
mod read;
mod write;

pub use grid::grid;
pub use judge_text::{Error, ErrorKind, Location};
pub use linkpop_engine;
pub use read::{Cases, board, cases, position, positions};
pub use write::{END, NotALetter, write_answer, write_case, write_position};
