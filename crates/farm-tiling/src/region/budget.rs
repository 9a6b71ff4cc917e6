//! The account of steps that finding, listing, counting and covering all keep.
//!
//! A step is some tens of nanoseconds of work. Limits count steps, not time, so the same call gives
//! the same answer on every machine.

use super::NoTiling;

/// The steps that are left. It is not `Copy`, so that no step is spent twice by mistake.
#[derive(Debug)]
pub(crate) struct Budget {
    left: u64,
}

/// The [`Budget`] did not allow some work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfSteps;

impl Budget {
    pub(crate) fn new(steps: u64) -> Self {
        Self { left: steps }
    }

    /// Steps for centuries.
    pub(crate) fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    pub(crate) fn left(&self) -> u64 {
        self.left
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Pays for work that is yet to be done. If too few steps are left, it takes none.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), OutOfSteps> {
        self.left = self.left.checked_sub(steps).ok_or(OutOfSteps)?;
        Ok(())
    }

    /// Pays for work that is already done, as far as the steps go.
    #[inline]
    pub(crate) fn charge(&mut self, steps: u64) {
        self.left = self.left.saturating_sub(steps);
    }

    /// Lets `work` spend up to `steps` of these steps. What it leaves stays here.
    pub(crate) fn share<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self::new(steps.min(self.left));
        self.left -= share.left;
        let result = work(&mut share);
        self.left += share.left;
        result
    }
}

impl From<OutOfSteps> for NoTiling {
    fn from(OutOfSteps: OutOfSteps) -> Self {
        Self::GaveUp
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spending_is_all_or_nothing_but_a_charge_takes_what_there_is() {
        let mut budget = Budget::new(10);
        assert_eq!((budget.spend(4), budget.left()), (Ok(()), 6));
        assert_eq!((budget.spend(7), budget.left()), (Err(OutOfSteps), 6));
        budget.charge(7);
        assert!(budget.is_spent());
    }

    #[test]
    fn a_share_is_at_most_what_is_left_and_its_rest_comes_back() {
        let mut budget = Budget::new(10);
        assert_eq!(budget.share(99, |share| share.left()), 10);
        assert_eq!(budget.share(4, |share| (share.spend(3), share.left())), (Ok(()), 1));
        assert_eq!(budget.left(), 7);
    }
}
