//! Slow, obvious versions of the rules, to test the engines against.
pub mod covering;
pub mod farm;
pub mod linkpop;
pub mod region;
pub mod region_families;
pub mod yut;
pub mod yut_values;
