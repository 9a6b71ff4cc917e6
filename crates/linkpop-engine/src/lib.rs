#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// To learn the rules, read `values`, `grid`, `path`, `movement` and `board`, in that order.
// `game` is a layer above the rest.
mod board;
#[cfg(feature = "game")]
mod game;
mod grid;
mod movement;
mod path;
mod render;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(feature = "proptest")]
pub mod strategies;
mod values;

pub use board::Board;
#[cfg(feature = "std")]
pub use board::batch::play_out_all;
pub use board::error::{Refusal, ReplayError};
pub use board::status::Status;
pub use board::trace::Step;
#[cfg(feature = "game")]
pub use game::*;
pub use path::link::Link;
pub use path::pairs::Pairs;
pub use values::block::{Block, Tile};
pub use values::cell::Cell;
pub use values::error::{ParseError, SetupError};
pub use values::heading::Heading;
pub use values::mode::Mode;
pub use values::moves::Move;
pub use values::size::Size;
pub use values::symbol::Symbol;
