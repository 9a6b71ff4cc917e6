//! Finds a tiling, or a proof that there is none.
//!
//! 1. The [invariants] of area and colour may rule a tiling out at once.
//! 2. With straight pieces, [presolve] makes a smaller region, whose tiling would do.
//! 3. A [portfolio] of [local search](local_search), [CDCL](cdcl) and the sweep does the rest.
//!
//! CDCL gets its problem from a [window]. [Cut vertices](cut_vertices) and [dominance breaking](dominance)
//! leave it less to search.

mod cdcl;
mod cut_vertices;
mod dominance;
mod invariants;
mod local_search;
pub(super) mod packing;
mod portfolio;
pub(super) mod presolve;
#[cfg(test)]
mod tests;
mod window;

use self::presolve::Presolved;
use crate::Pieces;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid};
use crate::region::budget::Budget;
use crate::region::{NoTiling, Region, Tiling};

/// How many equal rows or columns each presolve keeps. A tight one is quick, but may leave no tiling.
const KEPT_LINES: [usize; 2] = [1, 6];
/// The most steps spent on each. Nor does one get more than a quarter of the budget.
const STEPS_WHEN_PRESOLVED: u64 = 10_000_000;

impl Region {
    /// Finds a tiling by `pieces`, within the [default budget](Self::default_budget).
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::{NoTiling, Region};
    ///
    /// let board = Region::rectangle(8, 8)?;
    /// assert_eq!(board.clone().without([(2, 2)]).tile(Pieces::I)?.trominoes().len(), 21);
    /// assert!(matches!(board.without([(0, 0)]).tile(Pieces::I), Err(NoTiling::Impossible(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails with a proof that there is no tiling, or because the budget ran out.
    pub fn tile(&self, pieces: Pieces) -> Result<Tiling, NoTiling> {
        self.tile_within(pieces, self.default_budget())
    }

    /// As [`Self::tile`], in at most `steps` steps of some tens of nanoseconds each. An easy region
    /// takes about one a cell. The simple reasons for impossibility cost none. A hard one may also
    /// take [`Self::DEFAULT_MEMORY`] for the tables of a count.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::{NoTiling, Region};
    ///
    /// let region = Region::rectangle(30, 30)?;
    /// assert_eq!(region.tile_within(Pieces::All, 100), Err(NoTiling::GaveUp));
    /// assert_eq!(region.tile_within(Pieces::All, 2000), region.tile(Pieces::All));
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails with a proof that there is no tiling, or because the steps ran out.
    pub fn tile_within(&self, pieces: Pieces, steps: u64) -> Result<Tiling, NoTiling> {
        let board = Board::new(self, pieces);
        Ok(board.tiling(&find(&board, &Parts::of(&board), &mut Budget::new(steps))?))
    }

    /// A billion steps, which is some tens of seconds, and 100 more for each cell.
    pub fn default_budget(&self) -> u64 {
        1_000_000_000 + 100 * self.area() as u64
    }
}

pub(crate) fn find(board: &Board, parts: &Parts, budget: &mut Budget) -> Result<Laid, NoTiling> {
    invariants::check(board, parts)?;
    find_presolved(board, budget).map_or_else(|| portfolio::search(board, parts, budget), Ok)
}

/// Straight pieces move a gap only along a line, so gaps that start far apart seldom meet.
fn find_presolved(board: &Board, budget: &mut Budget) -> Option<Laid> {
    if board.pieces != Pieces::I {
        return None;
    }
    KEPT_LINES.into_iter().map_while(|keep| Presolved::new(board, keep)).find_map(|presolved| {
        let small = &presolved.board;
        let parts = Parts::of(small);
        invariants::check(small, &parts).ok()?;
        let share = STEPS_WHEN_PRESOLVED.min(budget.left() / 4);
        let laid = budget.share(share, |steps| portfolio::search(small, &parts, steps)).ok()?;
        Some(presolved.postsolve(&laid, board))
    })
}
