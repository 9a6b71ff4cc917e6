//! Tilings of general regions.

#[cfg(feature = "count")]
mod counting;
mod finding;
mod listing;
mod proofs;
mod support;
mod values;
