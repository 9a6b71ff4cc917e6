#![doc = include_str!("../README.md")]

mod edge;
mod error;
mod file;
mod grid;
mod opening;
mod side;
mod sides;
mod solve;
mod table;
mod variant;

pub use error::Error;
pub use table::{Choice, Table};
pub use variant::Variant;
