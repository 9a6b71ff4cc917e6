//! The choices that led to a state. States share them, so those that led nowhere are soon freed.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::iter::successors;

use crate::region::board::{Spot, Way};
use crate::region::sweep::Sweep;

pub(super) const STRETCH: usize = 12;

/// For each of some cells, the number of the move that was made there, from 1, or else 0.
pub(super) type Choices = [u8; STRETCH];

pub(super) struct Past {
    pub(super) choices: Choices,
    pub(super) earlier: Option<Rc<Past>>,
}

impl Past {
    pub(super) fn pieces(&self, sweep: &Sweep) -> Vec<(Spot, Way)> {
        let all = Vec::from_iter(successors(Some(self), |past| past.earlier.as_deref()));
        let piece = |(rank, number): (usize, u8)| {
            let nth = usize::from(number.checked_sub(1)?);
            Some((sweep.spots[rank], sweep.moves(rank)[nth].way))
        };
        all.iter().rev().flat_map(|past| past.choices).enumerate().filter_map(piece).collect()
    }
}

impl Drop for Past {
    /// Recursion would overflow the stack on a long part.
    fn drop(&mut self) {
        while let Some(mut earlier) = self.earlier.take().and_then(Rc::into_inner) {
            self.earlier = earlier.earlier.take();
        }
    }
}
