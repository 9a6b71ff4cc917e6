//! The LP dual bound, for straight pieces.
//!
//! The linear program lays fractions of pieces. Its dual puts a *price* on each cell, such that every
//! piece costs at least 1. No more pieces fit on some cells than those cost together, so the lower
//! the prices, the more gaps they prove.
//!
//! ```text
//! 0 0 1 0      These 6 cells cost 1, so at most one
//! # # 0 #      piece fits, and 3 cells are gaps.
//! # # 0 #
//! ```
//!
//! The primal-dual method of Chambolle and Pock approaches both optima, in rounds of linear time: a
//! piece grows while it costs less than 1, and a cell gets dearer while it is covered more than once.
//! A last pass makes the prices feasible, however far that has got. All of it is in whole numbers, so
//! it is the same on every platform.

use alloc::vec;
use alloc::vec::Vec;

use crate::Shape;
use crate::region::board::{Board, Spot, Way};
use crate::region::budget::Budget;

/// The fixed-point 1, for prices, fractions of pieces and fractions of gaps.
pub(super) const ONE: i32 = 3 << 20;
/// By then the prices have all but stopped falling.
const MOST_ROUNDS: u64 = 1 << 15;
/// A round takes about a step for this many spots.
const SPOTS_PER_STEP: u64 = 4;

#[derive(Debug)]
pub(super) struct Prices(Vec<i32>);

impl Prices {
    /// The lowest that the `budget` finds, for a board with straight pieces only.
    pub(super) fn new(board: &Board, budget: &mut Budget) -> Self {
        let steps_per_round = board.open.len() as u64 / SPOTS_PER_STEP + 1;
        let rounds = MOST_ROUNDS.min(budget.left() / steps_per_round);
        budget.charge(rounds * steps_per_round);

        let mut prices = vec![ONE / 3; board.open.len()];
        let mut across = Fractions::new(board, Shape::Horizontal);
        let mut down = Fractions::new(board, Shape::Vertical);
        let first = board.spot(0, 0);
        for _ in 0..rounds {
            across.follow(&prices);
            down.follow(&prices);
            let covered = across.covering(first).zip(down.covering(first));
            for (price, (across, down)) in prices[first..].iter_mut().zip(covered) {
                // The method converges if this rate times that of the pieces is below 1 / 18.
                *price = (*price + (across + down - ONE) * 3 / 4).clamp(0, ONE);
            }
        }
        for spot in board.spots() {
            let cost = |way| board.piece(spot, way).map(|cell| prices[cell]).iter().sum::<i32>();
            let cheapest = board.ways(spot).map(cost).min();
            prices[spot] = cheapest.map_or(0, |cost| (prices[spot] + ONE - cost).max(0));
        }
        Self(prices)
    }

    /// The gaps that `spots` stand for, times [`ONE`]. That is at most 0 for a piece and at most
    /// [`ONE`] for a cell, so no cover of them has fewer.
    pub(super) fn fractional_gaps(&self, spots: &[Spot]) -> i64 {
        spots.iter().map(|&spot| i64::from(ONE - 3 * self.0[spot])).sum()
    }

    /// The same, rounded up to whole gaps.
    pub(super) fn gaps(&self, spots: &[Spot]) -> usize {
        (self.fractional_gaps(spots).max(0) as u64).div_ceil(ONE as u64) as usize
    }
}

/// How much is laid of each piece of one shape, by its first spot.
struct Fractions {
    /// From one spot of a piece to the next.
    step: usize,
    /// [`ONE`] where the piece fits, and otherwise 0.
    most: Vec<i32>,
    laid: Vec<i32>,
    /// What would be laid after the latest change once more. Prices that followed `laid` itself
    /// would swing for ever.
    extrapolated: Vec<i32>,
}

impl Fractions {
    fn new(board: &Board, shape: Shape) -> Self {
        let way = Way::new(shape, 0);
        let most = |spot| ONE * i32::from(board.fits(spot, way));
        let most = Vec::from_iter((0..board.open.len()).map(most));
        let laid = most.iter().map(|most| most / 6).collect();
        Self { step: board.piece(0, way)[1], most, laid, extrapolated: board.array() }
    }

    fn follow(&mut self, prices: &[i32]) {
        let pieces = self.laid.iter_mut().zip(&mut self.extrapolated).zip(&self.most);
        for (((laid, extrapolated), &most), cost) in pieces.zip(sums_of_three(prices, self.step)) {
            let next = (*laid + (ONE - cost) / 16).max(0).min(most);
            *extrapolated = 2 * next - *laid;
            *laid = next;
        }
    }

    /// How much the extrapolated pieces cover each spot from `first` on.
    fn covering(&self, first: Spot) -> impl Iterator<Item = i32> {
        sums_of_three(&self.extrapolated[first - 2 * self.step..], self.step)
    }
}

fn sums_of_three(values: &[i32], step: usize) -> impl Iterator<Item = i32> {
    let threes = values.iter().zip(&values[step..]).zip(&values[2 * step..]);
    threes.map(|((a, b), c)| a + b + c)
}
