//! Tilings of general regions.

#[cfg(feature = "count")]
mod counting;
mod finding;
mod listing;
mod proofs;
#[cfg(feature = "rand")]
mod sampling;
mod support;
mod values;
