#![doc = include_str!("../README.md")]

mod drawing;
mod error;
mod game;
#[cfg(feature = "rand")]
mod generate;
mod graph;
mod landing;
mod lanes;
mod moves;
mod outcome;
#[cfg(feature = "svg")]
mod picture;
mod piece;
mod place;
mod play;
pub mod players;
mod pool;
mod position;
mod replay;
mod rules;
#[cfg(feature = "serde")]
mod serialise;
mod station;
mod sticks;
mod throw;
mod token;
mod turn;

pub use error::{GameError, MoveError, SetupError};
pub use game::{Action, Game};
pub use moves::{Move, Moves, Way};
pub use outcome::Outcome;
pub use piece::{Piece, PieceSet, Team};
pub use place::Place;
pub use pool::Pool;
pub use position::Position;
pub use replay::Replay;
pub use rules::{Finishing, Rules, Shortcuts, Throws};
pub use station::Station;
pub use sticks::{ChanceError, Sticks};
pub use throw::{ParseThrowError, Throw};
pub use turn::Phase;
