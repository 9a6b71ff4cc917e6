//! The board: its stations, the routes between them, and the places where a piece can be.

pub(crate) mod graph;
pub(crate) mod place;
pub(crate) mod station;
