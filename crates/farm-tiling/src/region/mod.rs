//! Tromino tilings of any region: find one, list them all, or count them. Needs the feature `region`.
//!
//! ```
//! use farm_tiling::Pieces;
//! use farm_tiling::region::{NoTiling, Region};
//!
//! let region = Region::rectangle(4, 4)?.without([(1, 2)]);
//! let tiling = region.tile(Pieces::L)?;
//! assert_eq!(tiling.to_string(), "aabb\nab#b\ncbba\nccaa");
//! assert_eq!(region.tilings(Pieces::L).count(), 1);
//!
//! let Err(NoTiling::Impossible(reason)) = Region::rectangle(10, 10)?.tile(Pieces::All) else {
//!     unreachable!()
//! };
//! assert_eq!(
//!     reason.to_string(),
//!     "the connected part with cell (0, 0) has area 100, which is not a multiple of 3"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Call |
//! |---|---|
//! | make a region | [`Region::rectangle`], [`Region::from_fn`], [`Region::from_cells`], [`Region::without`] |
//! | find a tiling, or prove that there is none | [`Region::tile`] |
//! | cover as much as can be | [`Region::cover_most`] |
//! | list every tiling | [`Region::tilings`] |
//! | count the tilings (feature `count`) | `Region::count` |
//! | draw tilings at random (feature `rand`) | `Region::sampler` |
//! | check a tiling of your own | [`Tiling::new`] |
//!
//! Deciding whether a region has a tiling is NP-complete, so [`Region::tile`] works within a budget
//! and may [give up](NoTiling::GaveUp). The budget counts steps, not time: the same call always
//! gives the same answer, on every platform.

mod board;
mod budget;
#[cfg(feature = "count")]
mod count;
mod error;
mod find;
mod list;
mod most;
#[cfg(any(feature = "count", feature = "rand"))]
mod precheck;
mod render;
#[cfg(feature = "rand")]
mod sample;
mod sweep;
mod value;

#[cfg(feature = "count")]
pub use count::NoCount;
pub use error::{NoTiling, Pattern, Reason};
pub use list::Tilings;
pub use most::Covering;
#[cfg(feature = "count")]
pub use num_bigint::BigUint;
#[cfg(feature = "rand")]
pub use sample::Sampler;
use value::frame;
pub use value::{NotATiling, Region, Tiling, TooLarge};
