#![doc = include_str!("../README.md")]

mod agenda;
mod bits;
mod block;
mod board;
mod cell;
mod choice;
#[cfg(feature = "rand")]
mod deal;
mod diagram;
mod error;
mod game;
mod grid;
mod heading;
mod link;
mod links;
mod movement;
#[cfg(feature = "rand")]
mod odds;
#[cfg(feature = "svg")]
mod picture;
mod play;
mod route;
#[cfg(feature = "serde")]
mod serial;
#[cfg(feature = "rand")]
mod share;
mod size;
mod solver;
mod spot;
mod symbol;
mod text;
mod trace;

pub use block::Block;
pub use board::Board;
pub use cell::Cell;
pub use error::{Refusal, ReplayError, SetupError};
pub use game::Game;
pub use heading::Heading;
pub use link::Link;
pub use movement::Move;
#[cfg(feature = "svg")]
pub use picture::Picture;
pub use play::Status;
pub use size::Size;
pub use solver::{Budget, Verdict};
pub use symbol::Symbol;
pub use trace::Step;
#[cfg(feature = "rand")]
pub use {
    deal::Dealer,
    odds::{Odds, Survey, Verdicts},
    share::Share,
};
