//! The saved forms of all the libraries. `nori` depends on every one, so they are tested here.

mod formats;
mod released;
