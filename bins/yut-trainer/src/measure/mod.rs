//! How well the committed weights play. The same arguments give the same figures.

pub(crate) mod calibration;
pub(crate) mod exact;
pub(crate) mod games;
mod mean;
