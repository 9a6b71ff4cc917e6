//! The engine through its public interface.

mod boards;
mod deals;
mod game;
mod hints;
mod model;
mod odds;
#[cfg(feature = "svg")]
mod picture;
mod reshuffles;
mod search;
mod serialize;
mod solver;
mod strategies;
mod text;
