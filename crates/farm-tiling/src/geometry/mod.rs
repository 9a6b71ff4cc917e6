//! Cells, shapes and trominoes: what farms and regions are both made of.

mod cell;
mod error;
#[cfg(feature = "serde")]
mod serialize;
mod shape;
mod tromino;

pub use cell::Cell;
pub use error::ParseError;
pub use shape::{Pieces, Shape};
pub use tromino::Tromino;
