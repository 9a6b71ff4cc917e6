//! What a half-finished cover has cost, and how much it may cost if it is to end well.

use alloc::vec::Vec;
use core::ops::Add;

use crate::region::board::Spot;
use crate::region::most::obstacles::Obstacles;
use crate::region::most::straight::prices::{ONE, Prices};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    pub(super) gaps: u32,
    /// The gaps that it will end with at least, beyond those that the prices prove, times [`ONE`].
    pub(super) loss: i64,
}

impl Cost {
    pub(super) fn is_within(self, most: Self) -> bool {
        self.gaps <= most.gaps && self.loss <= most.loss
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { gaps: self.gaps + other.gaps, loss: self.loss + other.loss }
    }
}

pub(super) struct Outlook<'a> {
    prices: Option<&'a Prices>,
    /// By rank: the gaps of the obstacles that lie wholly after it.
    obstructed: Vec<u32>,
    /// The [debts](Prices::debt) of all the cells.
    debt: i64,
}

impl<'a> Outlook<'a> {
    pub(super) fn new(order: &[Spot], obstacles: &Obstacles, prices: Option<&'a Prices>) -> Self {
        let debt = prices.map_or(0, |prices| prices.debt(order));
        Self { prices, obstructed: obstacles.gaps_after(order), debt }
    }

    /// What a cover with `allowed` gaps has cost at most, just after `rank`.
    pub(super) fn most(&self, rank: usize, allowed: usize) -> Cost {
        let gaps = (allowed as u32).saturating_sub(self.obstructed[rank]);
        Cost { gaps, loss: allowed as i64 * i64::from(ONE) - self.debt }
    }

    /// The cost of being done with `spots`, so many of which are `gaps`.
    pub(super) fn cost(&self, spots: &[Spot], gaps: u32) -> Cost {
        let debt = self.prices.map_or(0, |prices| prices.debt(spots));
        Cost { gaps, loss: i64::from(gaps) * i64::from(ONE) - debt }
    }
}
