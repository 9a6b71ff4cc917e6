//! Pictures of the board.

mod diagram;
#[cfg(feature = "svg")]
mod svg;
mod text;
