#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

// To learn the rules, read `board`, `throw`, `rules`, `position` and `game::state`, in that order.
// The rest keeps histories, or turns values into text, pictures and test cases.
mod board;
mod error;
mod game;
mod hangul;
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
pub use error::{ChanceError, GameError, MoveError, ParseError, ParseThrowError, SetupError};
pub use game::choice::Choice;
#[cfg(feature = "rand")]
pub use game::matches::{Match, Score};
pub use game::replay::Replay;
pub use game::state::{Phase, State};
pub use game::step::{Action, Step};
pub use game::{Game, players};
pub use position::Position;
pub use position::moves::{Move, Moves, Way};
pub use position::outcome::Outcome;
pub use position::piece::{Piece, PieceSet, Team};
pub use rules::{Finishing, Nak, Rules, Shortcuts, Throws};
pub use throw::Throw;
pub use throw::pool::Pool;
pub use throw::sticks::Sticks;
