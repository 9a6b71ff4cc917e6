#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod board;
#[cfg(feature = "rand")]
mod deal;
mod error;
mod game;
mod grid;
mod movement;
mod parts;
mod path;
mod render;
#[cfg(feature = "serde")]
mod serialize;
mod solver;

pub use board::Board;
pub use board::play::Status;
#[cfg(feature = "rand")]
pub use deal::Dealer;
#[cfg(feature = "rand")]
pub use deal::odds::{Odds, Survey, Verdicts};
#[cfg(feature = "rand")]
pub use deal::share::Share;
pub use error::{Refusal, ReplayError, SetupError};
pub use game::Game;
pub use game::trace::Step;
pub use movement::Move;
pub use parts::block::Block;
pub use parts::cell::Cell;
pub use parts::heading::Heading;
pub use parts::size::Size;
pub use parts::symbol::Symbol;
pub use path::link::Link;
#[cfg(feature = "svg")]
pub use render::svg::Picture;
pub use solver::{Budget, Search, Verdict};
