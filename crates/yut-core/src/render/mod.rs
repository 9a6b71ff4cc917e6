//! Pictures of the board.

mod debug;
mod diagram;
#[cfg(feature = "svg")]
mod svg;
mod text;
