//! Watering: farms, the two ways to lay them out, and the check of anyone's layout.
//!
//! ```text
//! field → Farm ─┬→ layout: canonical or few holes, then letters ─┬→ render: text, svg
//!               └→ check: a Plan, then its groups of letters ────┘
//! ```

mod builder;
mod check;
#[expect(clippy::module_inception, reason = "a file is named after the type in it")]
mod farm;
pub(crate) mod field;
mod hole;
mod layout;
#[cfg(feature = "rand")]
mod random;
mod render;
#[cfg(feature = "serde")]
mod serialize;
pub(crate) mod snake;

pub use builder::{FarmBuilder, FarmError};
pub use check::{Plan, Score, Violation};
pub use farm::Farm;
pub use hole::Hole;
pub use layout::{Layout, Sprinkler};
