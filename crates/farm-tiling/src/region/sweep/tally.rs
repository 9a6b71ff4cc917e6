//! What a table keeps for each frontier.

/// One word of a *tally*: a summary of all the ways to reach a frontier, such as their number.
/// The lowest word comes first.
pub(crate) trait Tally: Copy + Default + Send + Sync + 'static {
    /// The tally of the one way to cover nothing.
    const ONE: &[Self];

    /// Makes each tally of `sums` stand for the ways of its twin in `terms` as well.
    fn add(sums: &mut [Self], terms: &[Self]);

    /// Whether `tallies` of this many `words` each need a further one before the next cell.
    fn are_nearly_full(_tallies: &[Self], _words: usize) -> bool {
        false
    }
}

/// A tally of no words at all. Its tables say only which frontiers can be reached, which takes far
/// less time and memory where they are large.
impl Tally for () {
    const ONE: &[Self] = &[];

    fn add(_: &mut [Self], _: &[Self]) {}
}
