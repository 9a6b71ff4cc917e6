#![doc = include_str!("../README.md")]

mod read;
mod replayer;
mod write;

pub use judge_text::{Error, ErrorKind, Location};
pub use read::{MAX_MOVES, replay, replay_with};
pub use replayer::AlreadyFinished;
pub use write::write;
pub use yut_core;
