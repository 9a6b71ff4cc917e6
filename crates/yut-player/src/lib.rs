#![doc = include_str!("../README.md")]
#![no_std]
// What only `training` exports is public for it.
#![cfg_attr(not(feature = "training"), allow(unreachable_pub))]

extern crate alloc;

mod chances;
mod level;
mod net;
mod player;
mod review;
mod search;

pub use chances::Chances;
pub use level::{Level, ParseLevelError};
pub use player::Player;
pub use review::{MoveReview, Review, TeamReview};
pub use yut_core::Choice;

/// What `yut-trainer` needs to train the net that this crate runs.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training {
    pub use crate::net::inputs::{Encoder, FLAT, INPUT_UNIT, Inputs, MOST_NAK, sparse_rows};
    pub use crate::net::layers::{CROWD, DUEL, NARROW, WEIGHT_UNIT, for_each_input, rows_after};
    pub use crate::net::{Evaluation, SEATS, softmax};
    pub use crate::search::{Plan, Search, played, thrown};
}
