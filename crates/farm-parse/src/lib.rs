#![doc = include_str!("../README.md")]

mod answer;
mod farm;
mod grid;
mod plan;

pub use answer::answer;
pub use farm::{farm, write_farm};
pub use judge_text::{Error, ErrorKind, Position};
pub use plan::{check, plan};
