//! What a half-finished cover has cost, and how much it may cost if it is to end well.

use alloc::vec::Vec;
use core::ops::Add;

use crate::region::board::{Board, Spot, Way};
use crate::region::most::obstacles::Obstacles;
use crate::region::most::straight::prices::{ONE, Prices};
use crate::region::sweep::Sweep;

/// A whole piece that the linear program would not lay is as doubtful as this part of a gap.
const DISSENT: i32 = 8;
/// Doubts need not be exact, so they drop this factor to stay small.
const COARSE: i32 = ONE >> 8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    pub(super) gaps: u32,
    /// The loss, and how far the pieces are from the fractions that the linear program lays.
    pub(super) doubt: i32,
    /// The gaps that it will end with at least, beyond those that the prices prove, times [`ONE`].
    loss: i64,
}

impl Cost {
    pub(super) fn is_below(self, other: Self) -> bool {
        (self.gaps, self.doubt) < (other.gaps, other.doubt)
    }

    pub(super) fn is_within(self, most: Self) -> bool {
        self.gaps <= most.gaps && self.loss <= most.loss
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            gaps: self.gaps + other.gaps,
            doubt: self.doubt.saturating_add(other.doubt),
            loss: self.loss + other.loss,
        }
    }
}

pub(crate) struct Outlook<'a> {
    board: &'a Board,
    prices: Option<&'a Prices>,
    /// By rank: the gaps of the obstacles that lie wholly after it.
    obstructed: Vec<u32>,
    /// The [debts](Prices::debt) of all the cells.
    debt: i64,
}

impl<'a> Outlook<'a> {
    pub(in super::super) fn new(
        board: &'a Board,
        sweep: &Sweep,
        obstacles: &Obstacles,
        prices: Option<&'a Prices>,
    ) -> Self {
        let debt = prices.map_or(0, |prices| prices.debt(&sweep.spots));
        Self { board, prices, obstructed: obstacles.gaps_after(&sweep.spots), debt }
    }

    /// What a cover with `allowed` gaps has cost at most, just after `rank`.
    pub(super) fn most(&self, rank: usize, allowed: usize) -> Cost {
        let gaps = (allowed as u32).saturating_sub(self.obstructed[rank]);
        Cost { gaps, doubt: i32::MAX, loss: allowed as i64 * i64::from(ONE) - self.debt }
    }

    pub(super) fn of_gap(&self, spot: Spot) -> Cost {
        let dissent = |prices: &Prices| {
            self.board.ways(spot).map(|way| prices.fraction(self.board, spot, way)).sum()
        };
        self.cost(1, &[spot], self.prices.map_or(0, dissent))
    }

    pub(super) fn of_piece(&self, spot: Spot, way: Way) -> Cost {
        let dissent = |prices: &Prices| ONE / 3 - prices.fraction(self.board, spot, way);
        self.cost(0, &self.board.piece(spot, way), self.prices.map_or(0, dissent))
    }

    fn cost(&self, gaps: u32, spots: &[Spot], dissent: i32) -> Cost {
        let loss = i64::from(gaps) * i64::from(ONE) - self.prices.map_or(0, |it| it.debt(spots));
        Cost { gaps, doubt: (loss as i32 + dissent / DISSENT) / COARSE, loss }
    }
}
