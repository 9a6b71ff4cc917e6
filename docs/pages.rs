//! Makes doctests of the Rust examples in the README and the manual.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("testing.md")]
mod testing {}
