//! Farms, layouts and plans as text and as pictures.

#[cfg(feature = "svg")]
mod svg;
mod text;
