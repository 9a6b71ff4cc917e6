#![doc = include_str!("../README.md")]

mod answer;
mod farm;
mod grid;
mod plan;
mod region;

pub use answer::answer;
pub use farm::{farm, write_farm};
pub use judge_text::{Error, ErrorKind, Location};
pub use plan::{check, plan};
pub use region::{region, write_region};
