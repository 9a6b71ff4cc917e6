//! Watering: farms, the two ways to lay them out, and the check of anyone's layout.
//!
//! ```text
//! FarmBuilder → Farm → canonical ─┬→ Layout → lettering → text, sprinklers, picture
//!                 │  → few_holes ─┘
//!                 └──→ Plan → check
//! ```

mod builder;
mod canonical;
mod check;
mod covers;
mod crossing;
mod few_holes;
pub(crate) mod field;
mod grid;
mod hole;
mod layout;
mod lettering;
#[cfg(feature = "svg")]
mod picture;
mod plan;
#[cfg(feature = "rand")]
mod random;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(feature = "proptest")]
pub(crate) mod snake;
mod text;

pub use builder::{FarmBuilder, FarmError};
pub use check::{Score, Violation};
pub use grid::Farm;
pub use hole::Hole;
pub use layout::{Layout, Sprinkler};
pub use plan::Plan;
