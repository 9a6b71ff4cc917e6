//! The small values that boards are made of.

pub(crate) mod block;
pub(crate) mod cell;
pub(crate) mod heading;
pub(crate) mod size;
pub(crate) mod symbol;
