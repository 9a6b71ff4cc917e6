//! The board: its stations, the routes between them, and the places where a piece can be.

pub(crate) mod graph;
pub(crate) mod place;
pub(crate) mod station;

/// The distance between two corners of the board, in characters of the drawing.
pub(crate) const SIDE: i32 = crate::Station::HOME.point().0;
