#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod board;
mod error;
mod game;
mod parse;
mod position;
mod render;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(feature = "proptest")]
pub mod strategies;
mod throw;

pub use board::place::Place;
pub use board::station::Station;
pub use error::{ChanceError, GameError, MoveError, ParseError, SetupError};
pub use game::choice::Choice;
#[cfg(feature = "rand")]
pub use game::matches::{Match, Score};
pub use game::phase::Phase;
pub use game::replay::Replay;
pub use game::state::State;
pub use game::step::{Action, Step};
pub use game::{Game, players};
pub use position::Position;
pub use position::moves::{Move, Moves};
pub use position::outcome::Outcome;
pub use position::piece::{Piece, Team};
pub use position::piece_set::PieceSet;
pub use position::way::Way;
pub use rules::{Finishing, Rules, Shortcuts, Throws};
pub use throw::nak::Nak;
pub use throw::pool::Pool;
pub use throw::sticks::Sticks;
pub use throw::{ParseThrowError, Throw};
