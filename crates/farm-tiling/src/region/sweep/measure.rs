//! What a sweep keeps for each frontier.

/// A summary of all the ways to reach a frontier, such as their number. It is one or more words,
/// the lowest first.
pub(crate) trait Measure: Sync {
    type Word: Copy + Default + Send + Sync;

    /// The value of the one way to cover nothing.
    const START: Self::Word;

    /// Makes each value of `sums` stand for the ways of its twin in `terms` as well.
    fn join(sums: &mut [Self::Word], terms: &[Self::Word]);

    /// Whether `values` of this many `words` each need a further one before the next cell.
    fn are_nearly_full(_values: &[Self::Word], _words: usize) -> bool {
        false
    }
}
