//! The engine through its public interface.

mod boards;
#[cfg(feature = "rand")]
mod deals;
mod game;
mod model;
#[cfg(feature = "svg")]
mod picture;
#[cfg(feature = "serde")]
mod serialize;
mod solver;
mod text;
