//! A relaxation: an easier game, which shows what the real one can never do.
//!
//! In it a block may stand at any place that it passes on its way, and may link to a block of its symbol that
//! is gone already. Only the blocks that are left get in the way, closed up as far as they go. No choice can
//! then go wrong, so one run settles it, and every block that a real game removes goes too.
//!
//! A block that has not closed up need only be tried to the side. Ahead of it is another block, and a line
//! that leaves it backwards also leaves it from further ahead.

use alloc::vec::Vec;

use fearless_simd::Simd;

use super::layout::{Id, Layout};
use super::pairs::Pair;
use crate::game::solver::budget::Work;

/// The most routes to try for one pass over all pairs. A pair with more than its share counts as linked.
const ROUTES_PER_PASS: usize = 1 << 14;

#[derive(Clone)]
pub(super) struct Relaxation {
    /// Each block's place at the start.
    places: Vec<usize>,
    routes_per_pair: usize,
}

impl Relaxation {
    pub(super) fn new(start: &Layout, pairs: usize) -> Self {
        Self {
            places: (0..start.len()).map(|id| start.place(id)).collect(),
            routes_per_pair: ROUTES_PER_PASS.div_ceil(pairs.max(1)),
        }
    }

    /// Takes off every block that the `pairs` can remove.
    #[inline(always)]
    pub(super) fn play_out(&self, simd: impl Simd, layout: &mut Layout, mut pairs: Vec<Pair>) {
        loop {
            layout.work += Work::PAIR * pairs.len();
            let mut waiting = Vec::new();
            for &pair in &pairs {
                let ids = pair.ids();
                let is_left = ids.map(|id| layout.has(id));
                if is_left == [false; 2] {
                    continue;
                }
                match self.link::<false>(simd, layout, ids) {
                    Some(_) => toggle_some(layout, ids, is_left),
                    None => waiting.push(pair),
                }
            }
            if waiting.len() == pairs.len() {
                return;
            }
            pairs = waiting;
        }
    }

    /// Whether two blocks can link. With `EVERY_WAY`, it finds all their [`Pair::side_places`].
    #[inline(always)]
    pub(super) fn link<const EVERY_WAY: bool>(
        &self,
        simd: impl Simd,
        layout: &mut Layout,
        ids @ [a, b]: [Id; 2],
    ) -> Option<[u32; 2]> {
        if self.places[a] + self.places[b] == 0 {
            layout.work += Work::RELAXATION;
            return layout.are_linked(simd, layout.reach(a), layout.reach(b)).then_some([0; 2]);
        }
        // While they link, both are there, and hold back their trains.
        let were_gone = ids.map(|id| !layout.has(id));
        toggle_some(layout, ids, were_gone);
        let places = self.try_places::<EVERY_WAY>(simd, layout, ids);
        toggle_some(layout, ids, were_gone);
        places
    }

    #[inline(always)]
    fn try_places<const EVERY_WAY: bool>(
        &self,
        simd: impl Simd,
        layout: &mut Layout,
        [a, b]: [Id; 2],
    ) -> Option<[u32; 2]> {
        let places_a = layout.place(a)..self.places[a] + 1;
        let places_b = layout.place(b)..self.places[b] + 1;
        if places_a.len() * places_b.len() > self.routes_per_pair {
            return Some([u32::MAX; 2]);
        }
        // A block lags at every place but the first, which is where it stands once it has closed up.
        let mut found = None;
        for place_a in places_a.clone() {
            let a_lags = place_a > places_a.start;
            let from = if a_lags { layout.side_reach(a, place_a) } else { layout.reach(a) };
            for place_b in places_b.clone() {
                let b_lags = place_b > places_b.start;
                let to = if b_lags { layout.side_reach(b, place_b) } else { layout.reach(b) };
                layout.work += Work::RELAXATION;
                if layout.are_linked(simd, from, to) {
                    let side_places = found.get_or_insert([0; 2]);
                    side_places[0] |= u32::from(a_lags) << place_a;
                    side_places[1] |= u32::from(b_lags) << place_b;
                    if !EVERY_WAY {
                        return found;
                    }
                }
            }
        }
        found
    }
}

#[inline(always)]
fn toggle_some(layout: &mut Layout, ids: [Id; 2], which: [bool; 2]) {
    for (id, is_chosen) in ids.into_iter().zip(which) {
        if is_chosen {
            layout.toggle(id);
        }
    }
}
