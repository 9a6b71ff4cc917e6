#![doc = include_str!("../README.md")]

mod failure;
mod input;
mod judge;

pub use failure::Failure;
pub use input::Input;
pub use judge::Judge;
