#![doc = include_str!("../README.md")]

mod answer;
mod farm;
mod grid;
mod plan;
#[cfg(feature = "region")]
mod region;

pub use answer::answer;
pub use farm::{farm, write_farm};
pub use farm_tiling;
pub use judge_text::{Error, ErrorKind, Location};
pub use plan::{check, plan};
#[cfg(feature = "region")]
pub use region::{region, write_region};
