//! Chooses a sprinkler for each fence that a flow crosses.
//!
//! Fields are settled in reading order. Each picks its crossings to the east and south, and if
//! that is not enough, changes those to the north and west in any way that the settled
//! neighbours can bear.

use super::flow::Flow;
use crate::farm::covers::Covers;
use crate::farm::crossing::{Candidates, Crossing, Fences};
use crate::farm::field::{SIDE, Side};
use crate::{Farm, Layout};

/// A layout with this flow, or `None` if some field cannot be settled.
pub(super) fn fit(farm: &Farm, flow: &Flow) -> Option<Layout> {
    let fences = vec![Fences::default(); farm.scarecrows.len()];
    let mut layout = Layout { farm: farm.clone(), fences, covers: Covers::default() };
    let mut crossed = Vec::new();
    for field in 0..farm.scarecrows.len() {
        let share = |side| (side, flow.share(field / flow.cols, field % flow.cols, side));
        crossed.clear();
        crossed.extend(Side::ALL.map(share).into_iter().filter(|&(_, share)| share > 0));
        if !layout.settle(field, &crossed) {
            return None;
        }
    }
    Some(layout)
}

impl Layout {
    /// Tries every choice of crossings that take the given shares on the given sides.
    fn settle(&mut self, field: usize, crossed: &[(Side, u32)]) -> bool {
        let Some((&(side, share), rest)) = crossed.split_first() else {
            return self.can_finish(field);
        };
        let behind = self.farm.behind(field, side);
        let [here, beyond] = [field, behind].map(|field| self.farm.scarecrows[field]);
        let present = Some(self.fences[field][side]).filter(|_| side.faces_back());
        let mut choices =
            present.into_iter().chain(middle_first(Candidates::new(side, share, here, beyond)));
        choices.any(|crossing| {
            self.fences[field][side] = crossing;
            self.fences[behind][side.opposite()] = crossing;
            (!side.faces_back() || self.can_finish(behind)) && self.settle(field, rest)
        })
    }

    fn can_finish(&mut self, field: usize) -> bool {
        self.covers.can_finish(self.fences[field], self.farm.scarecrows[field])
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
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let n: u32 = std::env::var("N").map_or(100, |n| n.parse().unwrap());
        for _ in 0..n / 100 {
            let mut anywhere = |field: u32| field * SIDE + rng.random_range(0..SIDE);
            let scarecrows = (0..n * n).map(|i| Cell::new(anywhere(i / n), anywhere(i % n)));
            let farm = Farm::new(n, n, scarecrows).unwrap();
            let mut flow = Flow::gathered(&farm);
            flow.scramble(&mut rng);
            assert!(fit(&farm, &flow).unwrap().hole_count() > 12_000);
        }
    }

    impl Flow {
        /// Sends random amounts round every inner post.
        fn scramble(&mut self, rng: &mut impl RngExt) {
            let posts = self.stride..self.rows * self.stride;
            for post in posts.filter(|post| (1..self.cols).contains(&(post % self.stride))) {
                let turn = rng.random_range(0..3);
                let add = |flow: &mut u8, amount: u8| *flow = (*flow + amount) % 3;
                let (left, up) = (post - 1, post - self.stride);
                add(&mut self.colours[post % 2].eastward[post / 2], turn);
                add(&mut self.colours[left % 2].southward[left / 2], turn);
                add(&mut self.colours[post % 2].southward[post / 2], 3 - turn);
                add(&mut self.colours[up % 2].eastward[up / 2], 3 - turn);
            }
        }
    }
}
