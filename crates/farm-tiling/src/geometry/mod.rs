//! Cells, shapes and trominoes: what farms and regions are both made of.

mod cell;
#[cfg(feature = "serde")]
mod serialize;
mod shape;
mod text;
mod tromino;

pub use cell::Cell;
pub use shape::{Pieces, Shape};
pub use text::ParseError;
pub use tromino::Tromino;
