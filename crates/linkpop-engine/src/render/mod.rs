//! Boards, drawn.

#[cfg(feature = "svg")]
pub(crate) mod svg;
mod text;
