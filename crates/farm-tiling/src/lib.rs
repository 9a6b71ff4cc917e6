#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

// To learn the method, read `geometry`, `cover`, `farm::field` and `farm::layout::canonical`, in
// that order. `region` is a layer above the rest.
mod bits;
mod cover;
mod farm;
mod geometry;
mod hash;
mod lcg;
#[cfg(feature = "region")]
pub mod region;
mod render;
#[cfg(feature = "proptest")]
pub mod strategies;

pub use farm::{Farm, FarmBuilder, FarmError, Hole, Layout, Plan, Score, Sprinkler, Violation};
pub use geometry::{Cell, ParseError, Pieces, Shape, Tromino};
