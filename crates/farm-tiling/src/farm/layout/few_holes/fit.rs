//! Chooses a sprinkler for each fence that a flow crosses, by backtracking within each field.
//!
//! Fields are settled in reading order. Each picks its crossings to the east and south, and if
//! that is not enough, changes those to the north and west in any way that the settled
//! neighbours accept. In the rare case that none will do, they rearrange their other crossings.

use alloc::vec::Vec;

use super::flow::Flow;
use crate::farm::field::{Candidates, Crossing, SIDE, Side};
use crate::{Farm, Layout};

/// A layout with this flow, or `None` if some field cannot be settled.
pub(super) fn fit(farm: &Farm, flow: &Flow) -> Option<Layout> {
    let mut fitter = Fitter { layout: Layout::unfinished(farm), flow, settled: 0 };
    for field in 0..farm.scarecrows.len() {
        fitter.settled = field;
        let mut attempts = [Neighbours::Stay, Neighbours::MakeRoom].into_iter();
        attempts.find(|&neighbours| fitter.settle(field, &Side::ALL, neighbours))?;
    }
    Some(fitter.layout)
}

struct Fitter<'a> {
    layout: Layout,
    flow: &'a Flow,
    /// The fields before this one can be covered, and must stay so.
    settled: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Neighbours {
    Stay,
    MakeRoom,
}

impl Fitter<'_> {
    /// Tries every choice of crossings on `sides`, starting with the present one, until `field`
    /// can be covered. If it never can, the crossings on `sides` are put back.
    fn settle(&mut self, field: usize, sides: &[Side], neighbours: Neighbours) -> bool {
        let Some((&side, rest)) = sides.split_first() else {
            return self.layout.can_finish(field);
        };
        let share = self.flow.share(field, side);
        if share == 0 {
            return self.settle(field, rest, neighbours);
        }
        let behind = self.layout.farm.behind(field, side);
        let [here, beyond] = [field, behind].map(|field| self.layout.farm.scarecrows[field]);
        let present = self.layout.fences[field][side];
        let others = middle_first(Candidates::new(side, share, here, beyond));
        for crossing in present.exists().then_some(present).into_iter().chain(others) {
            self.layout.set(field, side, crossing);
            if self.accepts(behind, side.opposite(), neighbours)
                && self.settle(field, rest, neighbours)
            {
                return true;
            }
        }
        self.layout.set(field, side, present);
        false
    }

    /// Whether `field` can do with the crossing that it has been given on `side`.
    fn accepts(&mut self, field: usize, side: Side, neighbours: Neighbours) -> bool {
        let others = || Side::ALL.into_iter().filter(|&other| other != side).collect::<Vec<_>>();
        field >= self.settled
            || self.layout.can_finish(field)
            || neighbours == Neighbours::MakeRoom && self.settle(field, &others(), Neighbours::Stay)
    }
}

/// Crossings near a corner get in the way of those on the next fence, so they come last.
fn middle_first(candidates: Candidates) -> impl Iterator<Item = Crossing> {
    let middle = SIDE / 2;
    (0..=middle).flat_map(move |distance| {
        candidates.filter(move |crossing| crossing.position().abs_diff(middle) == distance)
    })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::Cell;

    /// Far harder than any annealed flow: every field is guarded, and most fences are crossed.
    #[test]
    fn even_a_scrambled_flow_fits() {
        const N: u32 = 100;
        // With this seed, some neighbours have to make room.
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(292);
        let mut anywhere = |field: u32| field * SIDE + rng.random_range(0..SIDE);
        let scarecrows = (0..N * N).map(|i| Cell::new(anywhere(i / N), anywhere(i % N)));
        let farm = Farm::new(N, N, scarecrows).unwrap();
        let mut flow = Flow::gathered(&farm);
        flow.scramble(&mut rng);
        let mut layout = fit(&farm, &flow).unwrap();
        assert!(layout.hole_count() > 12_000);
        assert!((0..farm.scarecrows.len()).all(|field| layout.can_finish(field)));
    }

    impl Flow {
        /// Sends random amounts round every inner post.
        fn scramble(&mut self, rng: &mut impl RngExt) {
            let posts = self.stride..self.rows * self.stride;
            for post in posts.filter(|post| (1..self.cols).contains(&(post % self.stride))) {
                let turn = rng.random_range(0..3);
                let add = |flow: &mut u8, amount: u8| *flow = (*flow + amount) % 3;
                let left = post - 1;
                let up = post - self.stride;
                add(&mut self.colours[post % 2].eastward[post / 2], turn);
                add(&mut self.colours[left % 2].southward[left / 2], turn);
                add(&mut self.colours[post % 2].southward[post / 2], 3 - turn);
                add(&mut self.colours[up % 2].eastward[up / 2], 3 - turn);
            }
        }
    }
}
