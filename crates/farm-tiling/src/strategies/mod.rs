//! [proptest] strategies for farms and regions.
//!
//! They build valid values without rejecting any, and shrink them to small ones within the same
//! bounds. A failure prints as a picture.
//!
//! Needs the feature `proptest`.
//!
//! ```
//! use farm_tiling::strategies::farms;
//! use proptest::prelude::*;
//! use proptest::test_runner::{TestError, TestRunner};
//!
//! // Is it true that no layout needs a hole?
//! let result = TestRunner::deterministic().run(&farms(1..=20, 1..=20), |farm| {
//!     prop_assert_eq!(farm.layout().hole_count(), 0);
//!     Ok(())
//! });
//! let Err(TestError::Fail(_, farm)) = result else { unreachable!() };
//! assert_eq!((farm.rows() * farm.cols(), farm.bare_fields()), (3, 3));
//! ```

mod cut;
mod farms;
mod regions;

pub use farms::{farms, smaller_farms};
pub use regions::{regions, tileable_regions};
