//! Checking anyone's layout: a [`Plan`] takes its letters and holes, and [`groups`] judges them.

mod groups;
mod plan;
mod verdict;

pub use plan::Plan;
pub use verdict::{Score, Violation};
