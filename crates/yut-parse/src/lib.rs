#![doc = include_str!("../README.md")]

mod line;
mod read;
mod referee;
mod write;

pub use judge_text::{Error, ErrorKind, Location};
pub use read::{MAX_MOVES, replay, replay_with};
pub use referee::AlreadyFinished;
pub use write::write;
