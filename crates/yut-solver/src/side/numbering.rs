//! The numbering of sides, which is part of the file format.

use std::ops::Range;

use super::{FINISHED, MAX_PIECES, PLACES, Side, WAITING};

/// Every side with at most some number of unfinished pieces, sorted. A side's number is its index,
/// so the side that has won is number 0.
#[derive(Clone, Debug)]
pub(crate) struct Numbering(Vec<Side>);

impl Numbering {
    pub(crate) fn new(pieces: usize) -> Self {
        let mut teams = vec![[FINISHED; MAX_PIECES]];
        for slot in 0..pieces {
            let extend = |team: [_; MAX_PIECES]| {
                let lowest = team[slot.saturating_sub(1)];
                (lowest..=WAITING).map(move |code| {
                    let mut team = team;
                    team[slot] = code;
                    team
                })
            };
            teams = teams.into_iter().flat_map(extend).collect();
        }
        let mut sides: Vec<Side> = teams.into_iter().map(Side::new).collect();
        sides.sort_unstable();
        Self(sides)
    }

    /// How many sides there are: the ways to choose `pieces` places, with repeats.
    pub(crate) fn count(pieces: usize) -> usize {
        (1..=pieces).fold(1, |count, k| count * (PLACES + k - 1) / k)
    }

    pub(crate) fn all(&self) -> &[Side] {
        &self.0
    }

    pub(crate) fn number(&self, side: Side) -> usize {
        self.0.binary_search(&side).expect("the side has no more pieces than were numbered")
    }

    /// The numbers of the sides with exactly `unfinished` pieces left, which is at least one.
    pub(crate) fn with_unfinished(unfinished: usize) -> Range<usize> {
        Self::count(unfinished - 1)..Self::count(unfinished)
    }

    /// `numbers`, cut wherever the stage changes.
    pub(crate) fn stages(&self, numbers: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let mut start = numbers.start;
        self.0[numbers].chunk_by(|a, b| a.stage() == b.stage()).map(move |stage| {
            start += stage.len();
            start - stage.len()..start
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored tables depend on the numbering, so changing it takes a new format version.
    #[test]
    fn the_numbering_is_that_of_format_version_1() {
        let sides = Numbering::new(MAX_PIECES);
        let places = sides.all().iter().flat_map(|side| side.places());
        let checksum =
            places.fold(0_u64, |sum, code| sum.wrapping_mul(31).wrapping_add(code.into()));
        assert_eq!(
            (sides.all().len(), checksum),
            (Numbering::count(MAX_PIECES), 0xe379_41ac_cacf_3960)
        );
    }
}
