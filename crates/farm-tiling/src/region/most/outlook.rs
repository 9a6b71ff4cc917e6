//! The gaps that a sweep still has ahead of it. A frontier is dropped once these and its own gaps
//! are too many, and that is what keeps the tables small.

use alloc::vec;
use alloc::vec::Vec;

use super::obstacles::Obstacles;
use super::prices::{ONE, Prices};
use crate::bits::set_bits;
use crate::region::sweep::{NO_SLOT, Sweep};

pub(super) struct Outlook {
    /// By rank: the gaps of the obstacles that lie wholly after it.
    obstructed: Vec<u32>,
    /// By rank, if there are prices.
    debts: Vec<Debts>,
}

/// The [debts](Prices::debt) of the cells after some rank.
#[derive(Clone)]
struct Debts {
    total: i64,
    /// Of the cell that each bit of the frontier stands for.
    by_slot: Vec<i32>,
}

impl Outlook {
    pub(super) fn new(sweep: &Sweep, obstacles: &Obstacles, prices: Option<&Prices>) -> Self {
        let debts = prices.map(|prices| debts_after(sweep, prices)).unwrap_or_default();
        Self { obstructed: obstacles.gaps_after(&sweep.spots), debts }
    }

    /// Whether the cells after `rank`, less those of `frontier`, must have more than `spare` gaps.
    pub(super) fn exceeds(&self, rank: usize, frontier: u64, spare: i64) -> bool {
        let in_debt = |Debts { total, by_slot }: &Debts| {
            let covered = set_bits(frontier).map(|slot| i64::from(by_slot[slot as usize]));
            total - covered.sum::<i64>() > spare * i64::from(ONE)
        };
        i64::from(self.obstructed[rank]) > spare || self.debts.get(rank).is_some_and(in_debt)
    }
}

/// A slot stands for the next cell that has it.
fn debts_after(sweep: &Sweep, prices: &Prices) -> Vec<Debts> {
    let slots = sweep.widths.iter().max().map_or(0, |&width| usize::from(width));
    let mut later = Debts { total: 0, by_slot: vec![0; slots] };
    let mut all = Vec::with_capacity(sweep.len());
    for (&spot, &slot) in sweep.spots.iter().zip(&sweep.slots).rev() {
        all.push(later.clone());
        later.total += i64::from(prices.debt(spot));
        if slot != NO_SLOT {
            later.by_slot[usize::from(slot)] = prices.debt(spot);
        }
    }
    all.reverse();
    all
}
