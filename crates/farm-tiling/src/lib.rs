//! Tromino tilings.

mod cell;
mod cover;
pub mod region;
mod shape;
mod tromino;

pub use cell::Cell;
pub use shape::{Pieces, Shape};
pub use tromino::Tromino;
