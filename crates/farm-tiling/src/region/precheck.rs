//! The short search that comes before a count or a draw. It needs no table, so it can rule out a
//! region of any width.

use super::NoTiling;
use super::board::parts::Parts;
use super::board::{Board, Laid};
use super::budget::Budget;
use super::find::find;

const STEPS: u64 = 200_000;
const STEPS_PER_CELL: u64 = 4;

/// Looks for a tiling, or a proof that there is none, with at most a quarter of `budget`.
pub(super) fn precheck(
    board: &Board,
    parts: &Parts,
    budget: &mut Budget,
) -> Result<Laid, NoTiling> {
    let share = (STEPS + STEPS_PER_CELL * parts.area() as u64).min(budget.left() / 4);
    budget.share(share, |share| find(board, parts, share))
}
