//! Tromino tilings.

mod cell;
mod cover;
mod letter;
#[cfg(feature = "svg")]
mod picture;
pub mod region;
mod shape;
mod tromino;

pub use cell::Cell;
pub use shape::{Pieces, Shape};
pub use tromino::Tromino;
