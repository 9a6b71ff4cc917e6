#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bits;
mod cell;
mod cover;
mod farm;
mod hash;
mod letter;
mod noise;
#[cfg(feature = "svg")]
mod picture;
pub mod region;
mod shape;
#[cfg(feature = "proptest")]
pub mod strategies;
mod tromino;

pub use cell::Cell;
pub use farm::{Farm, FarmBuilder, FarmError, Hole, Layout, Plan, Score, Sprinkler, Violation};
pub use shape::{Pieces, Shape};
pub use tromino::Tromino;
