#![doc = include_str!("../README.md")]

mod case;
mod grammar;
mod level;
mod read;
mod write;

pub use judge_text::{Error, ErrorKind, Location};
pub use level::{Level, grid, level, shape};
pub use linkpop_engine;
pub use read::{Cases, board, cases, position, positions};
pub use write::{END, NotALetter, write_answer, write_case, write_position};
