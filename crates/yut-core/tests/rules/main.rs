//! The crate through its public interface.

mod against_naive;
mod back_do;
mod board;
mod common;
mod errors;
mod odds;
#[cfg(feature = "svg")]
mod picture;
#[cfg(feature = "rand")]
mod random;
#[cfg(feature = "serde")]
mod saving;
#[cfg(feature = "proptest")]
mod strategies;
mod turns;
