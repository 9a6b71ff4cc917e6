//! What a search pays for its steps. A unit of [`Budget`] is one step on an 8 × 18 deal with 36 symbols.

use super::verdict::Budget;
use crate::{Board, Symbol};

/// The most blocks, and the most matching pairs, for which a step costs one unit.
const BLOCKS_PER_UNIT: usize = 150;
const PAIRS_PER_UNIT: usize = 250;
/// With more pairs than this, the engine finds the legal ones sooner than a walk down their list.
pub(super) const MAX_LISTED_PAIRS: usize = 8192;
/// A test for a dead end or a pairing costs as much as so many steps.
pub(super) const STEPS_PER_TEST: u64 = 4;

/// The units of one pop in a playout.
pub(super) fn pop_cost(board: &Board) -> u64 {
    board.blocks_left().div_ceil(BLOCKS_PER_UNIT).max(1) as u64
}

/// The units of one step in a search of all games.
pub(super) fn step_cost(board: &Board) -> u64 {
    let mut counts = [0; Symbol::COUNT];
    let mut pairs = 0;
    for (_, block) in board.blocks() {
        pairs += counts[block.symbol.index()];
        counts[block.symbol.index()] += 1;
    }
    let by_blocks = board.blocks_left().pow(2).div_ceil(BLOCKS_PER_UNIT.pow(2));
    let by_pairs = pairs.min(MAX_LISTED_PAIRS).div_ceil(PAIRS_PER_UNIT);
    by_blocks.max(by_pairs).max(1) as u64
}

impl Budget {
    /// Enough for so many steps on this board, whatever its size.
    #[cfg(feature = "rand")]
    pub(crate) fn for_steps(steps: u64, board: &Board) -> Self {
        Self(steps * step_cost(board))
    }
}

/// A budget that is being spent.
#[derive(Clone)]
pub(super) struct Meter {
    budget: Budget,
    step_cost: u64,
    spent: u64,
}

impl Meter {
    pub(super) fn new(board: &Board, budget: Budget) -> Self {
        Self { budget, step_cost: step_cost(board), spent: 0 }
    }

    pub(super) fn charge(&mut self, steps: u64) {
        self.spent += steps * self.step_cost;
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.spent >= self.budget.0
    }
}
