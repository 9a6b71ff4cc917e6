//! The engine through its public interface.

mod boards;
mod deals;
mod game;
mod hints;
mod model;
#[cfg(feature = "svg")]
mod picture;
mod reshuffles;
mod serialize;
mod solver;
mod strategies;
mod text;
