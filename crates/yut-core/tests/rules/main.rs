//! The crate through its public interface.

mod against_naive;
mod back_do;
mod board;
mod common;
mod errors;
#[cfg(feature = "rand")]
mod matches;
mod odds;
#[cfg(feature = "svg")]
mod picture;
#[cfg(feature = "rand")]
mod random;
#[cfg(feature = "serde")]
mod saving;
mod strategies;
mod text;
mod turns;
mod values;
