//! The search that comes before a sweep. It needs no table, so it can rule out a region of any width.

use crate::region::NoTiling;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid};
use crate::region::budget::Budget;
use crate::region::find::find;

const STEPS: u64 = 200_000;
const STEPS_PER_CELL: u64 = 4;

/// Looks for a tiling, or a proof that there is none, with at most a quarter of `steps`.
pub(crate) fn search_briefly(
    board: &Board,
    parts: &Parts,
    steps: &mut u64,
) -> Result<Laid, NoTiling> {
    let area: u64 = parts.iter().map(|part| part.len() as u64).sum();
    let share = (STEPS + STEPS_PER_CELL * area).min(*steps / 4);
    let mut budget = Budget::new(*steps);
    let found = budget.share(share, |share| find(board, parts, share));
    *steps = budget.left();
    found
}
