#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
#[cfg(feature = "rand")]
mod deal;
mod game;
mod grid;
mod movement;
mod parts;
mod path;
mod render;
#[cfg(feature = "serde")]
mod serialize;
mod solver;
#[cfg(feature = "proptest")]
pub mod strategies;

pub use board::Board;
#[cfg(feature = "std")]
pub use board::batch::play_out_all;
pub use board::error::{Refusal, ReplayError};
pub use board::ids::BlockId;
pub use board::status::Status;
#[cfg(feature = "rand")]
pub use deal::Dealer;
#[cfg(feature = "rand")]
pub use deal::odds::{Odds, Verdicts};
#[cfg(feature = "rand")]
pub use deal::share::Share;
#[cfg(feature = "rand")]
pub use deal::survey::Survey;
pub use game::Game;
pub use game::change::{Action, Change, Shift};
pub use game::hint::PlanError;
#[cfg(feature = "rand")]
pub use game::reshuffle::ReshuffleError;
pub use game::trace::Step;
pub use parts::block::{Block, Tile};
pub use parts::cell::Cell;
pub use parts::error::{ParseError, SetupError};
pub use parts::heading::Heading;
pub use parts::mode::Mode;
pub use parts::moves::Move;
pub use parts::size::Size;
pub use parts::symbol::Symbol;
pub use path::link::Link;
pub use path::pairs::Pairs;
#[cfg(feature = "svg")]
pub use render::svg::Picture;
pub use solver::{Budget, Search, Verdict};
