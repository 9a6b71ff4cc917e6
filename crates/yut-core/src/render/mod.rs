//! Pictures of the board.

#[cfg(feature = "svg")]
mod svg;
mod text;
