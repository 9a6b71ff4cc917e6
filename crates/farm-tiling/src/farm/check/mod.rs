//! Checking anyone's layout: a [`Plan`] takes its letters and holes, [`walks`] finds any fault,
//! and [`groups`] names it.

mod groups;
mod mark;
mod plan;
mod verdict;
mod walks;

pub use plan::Plan;
pub use verdict::{Score, Violation};
