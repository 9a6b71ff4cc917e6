//! The small values that boards are made of.

pub(crate) mod block;
pub(crate) mod cell;
pub(crate) mod error;
pub(crate) mod heading;
pub(crate) mod mode;
pub(crate) mod moves;
pub(crate) mod size;
pub(crate) mod symbol;

use core::str::FromStr;

/// The numbers on either side of one of the `separators`.
fn numbers<N: FromStr>(text: &str, separators: &[char]) -> Option<(N, N)> {
    let (first, second) = text.split_once(separators)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}
