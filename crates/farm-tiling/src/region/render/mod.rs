//! Regions, tilings and coverings as text and as pictures.

#[cfg(feature = "svg")]
mod svg;
mod text;
