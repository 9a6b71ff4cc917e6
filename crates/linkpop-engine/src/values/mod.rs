//! The small values that boards are made of.

pub(crate) mod block;
pub(crate) mod cell;
mod checked;
pub(crate) mod error;
pub(crate) mod heading;
pub(crate) mod mode;
pub(crate) mod moves;
pub(crate) mod size;
pub(crate) mod symbol;
