//! Brings together the gaps that can close each other.
//!
//! A straight piece that slides over a gap moves it by three cells. So a gap keeps its *class*, which
//! is its row and column modulo 3, and three gaps close only if their classes make a piece. Each gap
//! is therefore sent to meet the nearest two that do. Whatever loses nothing is kept, so that gaps
//! which fail to meet try from elsewhere the next time.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use arrayvec::ArrayVec;

use crate::noise::Noise;
use crate::region::board::{Board, Spot};
use crate::region::most::chase::{Chaser, Goal, PATIENCE};
use crate::region::most::part::Part;

/// Distances count between this many times and twice as many, at random, so that partners vary.
const BLUR: usize = 8;
/// Further than any two cells are apart, blurred.
const FAR: usize = usize::MAX / 4;

/// Sends every gap of `part` to a meeting so many `times`, or until the part is settled.
pub(crate) fn hold_meetings(
    board: &Board,
    part: &Part,
    times: u64,
    chaser: &mut Chaser<'_>,
    noise: &mut Noise,
    steps: &mut u64,
) {
    let mut meetings = Meetings { board, gaps: Default::default(), noise };
    part.gaps(&chaser.packing.laid).for_each(|gap| meetings.note(gap));
    *steps = steps.saturating_sub(part.spots.len() as u64);
    for _ in 0..times {
        if *steps == 0 || meetings.count_gaps(chaser) == part.bound {
            break;
        }
        meetings.hold(chaser, steps);
    }
}

struct Meetings<'a> {
    board: &'a Board,
    /// By class. Some have been covered since.
    gaps: [[BTreeSet<Spot>; 3]; 3],
    noise: &'a mut Noise,
}

impl Meetings<'_> {
    fn count_gaps(&mut self, chaser: &Chaser<'_>) -> usize {
        let classes = self.gaps.as_flattened_mut();
        classes.iter_mut().for_each(|class| class.retain(|&gap| chaser.is_gap(gap)));
        classes.iter().map(BTreeSet::len).sum()
    }

    /// Sends each gap to one meeting.
    fn hold(&mut self, chaser: &mut Chaser<'_>, steps: &mut u64) {
        for gap in Vec::from_iter(self.gaps.iter().flatten().flatten().copied()) {
            if *steps == 0 || !chaser.is_gap(gap) {
                continue;
            }
            let parties = [(0, 1), (1, 0)].map(|way| self.party(gap, way, chaser, steps));
            let (_, party) = parties.into_iter().min().expect("there are two");
            let [(row, _), (_, col)] =
                [(); 2].map(|()| self.board.row_and_col(party[self.noise.below(party.len())]));
            chaser.chase(&party, Goal::Meeting(self.board.spot(row, col)), PATIENCE, steps);
            chaser.opened().for_each(|gap| self.note(gap));
        }
    }

    fn note(&mut self, gap: Spot) {
        let (row, col) = self.board.row_and_col(gap);
        self.gaps[row as usize % 3][col as usize % 3].insert(gap);
    }

    /// How far off the partners of `gap` are, for a piece that runs `down` or `across`, and the three.
    fn party(
        &mut self,
        gap: Spot,
        (down, across): (u32, u32),
        chaser: &Chaser<'_>,
        steps: &mut u64,
    ) -> (usize, ArrayVec<Spot, 3>) {
        let (row, col) = self.board.row_and_col(gap);
        let mut party = ArrayVec::from_iter([gap]);
        let mut total = 0;
        for nth in [1, 2] {
            let class =
                &self.gaps[(row + nth * down) as usize % 3][(col + nth * across) as usize % 3];
            let mut nearest = (FAR + self.noise.below(BLUR), None);
            let outwards: [&mut dyn Iterator<Item = &Spot>; 2] =
                [&mut class.range(gap..), &mut class.range(..gap).rev()];
            for others in outwards {
                for &other in others.filter(|&&other| chaser.is_gap(other)) {
                    *steps = steps.saturating_sub(1);
                    if BLUR * self.board.row_and_col(other).0.abs_diff(row) as usize > nearest.0 {
                        break;
                    }
                    let blurred = chaser.distance(gap, other) * (BLUR + self.noise.below(BLUR));
                    nearest = nearest.min((blurred, Some(other)));
                }
            }
            total += nearest.0;
            party.extend(nearest.1);
        }
        (total, party)
    }
}
