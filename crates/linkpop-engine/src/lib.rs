#![doc = include_str!("../README.md")]

mod bits;
mod block;
mod board;
mod cell;
mod choice;
mod error;
mod grid;
mod heading;
mod link;
mod links;
mod movement;
mod play;
mod route;
mod size;
mod spot;
mod symbol;
mod text;

pub use block::Block;
pub use board::Board;
pub use cell::Cell;
pub use error::{Refusal, SetupError};
pub use heading::Heading;
pub use link::Link;
pub use movement::Move;
pub use play::{ReplayError, Status};
pub use size::Size;
pub use symbol::Symbol;
