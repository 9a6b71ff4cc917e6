#![doc = include_str!("../README.md")]

mod line;
mod read;
mod write;

pub use judge_text::{Error, ErrorKind, Location};
pub use read::{AlreadyFinished, MAX_MOVES, replay, replay_with};
pub use write::write;
