//! Regions and tilings as users hold them: built, checked, read and saved.

pub(super) mod frame;
mod parse;
mod region;
#[cfg(feature = "serde")]
mod serialize;
mod tiling;

pub use frame::TooLarge;
pub use region::Region;
pub use tiling::{NotATiling, Tiling};
