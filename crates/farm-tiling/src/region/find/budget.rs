//! Sharing out a budget of steps.

/// Lets `work` spend up to `share` steps of `budget`.
pub(crate) fn spend<T>(budget: &mut u64, share: u64, work: impl FnOnce(&mut u64) -> T) -> T {
    let mut steps = share.min(*budget);
    *budget -= steps;
    let result = work(&mut steps);
    *budget += steps;
    result
}
