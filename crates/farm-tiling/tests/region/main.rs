//! Tilings of general regions.

#[cfg(feature = "count")]
mod counting;
mod finding;
mod hard;
mod lattices;
#[cfg(feature = "count")]
mod limits;
mod listing;
mod proofs;
mod referee;
#[cfg(feature = "rand")]
mod sampling;
mod support;
mod values;
