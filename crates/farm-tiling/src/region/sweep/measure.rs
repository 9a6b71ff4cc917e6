//! What a sweep keeps for each frontier.

/// A summary of all the ways to reach a frontier, such as their number. It is one or more words,
/// the lowest first.
pub(crate) trait Measure: Sync {
    type Word: Copy + Default + Send + Sync;

    /// The value of the one way to cover nothing.
    const START: Self::Word;

    /// Whether a cell may be left uncovered.
    const SKIPS: bool = false;

    /// Makes each value of `sums` stand for the ways of its twin in `terms` as well.
    fn join(sums: &mut [Self::Word], terms: &[Self::Word]);

    /// Whether `values` of this many `words` each need a further one before the next cell.
    fn are_nearly_full(_values: &[Self::Word], _words: usize) -> bool {
        false
    }

    /// The value after leaving one more cell uncovered.
    fn skipping(value: Self::Word) -> Self::Word {
        value
    }

    /// Whether a frontier with this value, just after the cell of this rank, can be forgotten.
    fn is_hopeless(&self, _rank: usize, _frontier: u64, _value: Self::Word) -> bool {
        false
    }
}
