//! Path search: the link between two blocks, every legal pair, and the pair that the judge pops.

mod best;
pub(crate) mod link;
pub(crate) mod pairs;
pub(crate) mod route;
