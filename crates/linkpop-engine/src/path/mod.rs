//! Path search: the link between two blocks, every legal pair, and the pair that the judge pops.
//!
//! The method is bitboards: a row or a column is a `u32`, and its symbols are one SIMD vector. Read
//! `route` first, which has the rule. `pairs` runs it over the blocks, and `best` is a faster scan that
//! finds the judge's pair whenever that has one or two segments.

mod best;
pub(crate) mod link;
pub(crate) mod pairs;
pub(crate) mod route;
