//! An easier game, which shows what the real one can never do.
//!
//! In it a block may stand at any place that it passes on its way, and may link to a block of its kind that
//! is gone already. Only the blocks that are left get in the way, closed up as far as they go. No choice can
//! then go wrong, so one run settles it, and every block that a real game removes goes too.
//!
//! A block that has not closed up need only be tried to the side. Ahead of it is another block, and a line
//! that leaves it backwards also leaves it from further ahead.

use alloc::vec::Vec;

use fearless_simd::Simd;

use super::pairs::Pair;
use super::yard::{Id, Yard};

/// The most routes to try for one pass over all pairs. A pair with more than its share counts as linked.
const ROUTES_PER_PASS: usize = 1 << 14;

#[derive(Clone)]
pub(super) struct EasyGame {
    /// Each block's place when the game began.
    places: Vec<usize>,
    routes_per_pair: usize,
}

impl EasyGame {
    pub(super) fn new(yard: &Yard, pairs: usize) -> Self {
        let routes_per_pair = ROUTES_PER_PASS.div_ceil(pairs.max(1));
        let mut game = Self { places: alloc::vec![0; yard.len()], routes_per_pair };
        game.begin(yard);
        game
    }

    #[inline(always)]
    pub(super) fn begin(&mut self, yard: &Yard) {
        self.places.iter_mut().enumerate().for_each(|(id, place)| *place = yard.place(id));
    }

    /// Takes off every block that the `pairs` can remove.
    #[inline(always)]
    pub(super) fn play_out(&self, simd: impl Simd, yard: &mut Yard, pairs: &mut Vec<Pair>) {
        loop {
            let mut waiting = 0;
            for index in 0..pairs.len() {
                let ids @ [a, b] = pairs[index].ids();
                if !yard.has(a) && !yard.has(b) {
                    continue;
                }
                if self.link::<false>(simd, yard, ids).is_some() {
                    for id in ids {
                        if yard.has(id) {
                            yard.toggle(id);
                        }
                    }
                } else {
                    pairs[waiting] = pairs[index];
                    waiting += 1;
                }
            }
            if waiting == pairs.len() {
                return;
            }
            pairs.truncate(waiting);
        }
    }

    /// Whether two blocks can link. With `EVERY_WAY`, it finds all their [`Pair::side_places`].
    #[inline(always)]
    pub(super) fn link<const EVERY_WAY: bool>(
        &self,
        simd: impl Simd,
        yard: &mut Yard,
        ids @ [a, b]: [Id; 2],
    ) -> Option<[u32; 2]> {
        if self.places[a] + self.places[b] == 0 {
            return yard.are_linked(simd, yard.reach(a), yard.reach(b)).then_some([0; 2]);
        }
        // While they link, both are there, and hold back their trains.
        let were_gone = ids.map(|id| !yard.has(id));
        toggle_some(yard, ids, were_gone);
        let places = self.try_places::<EVERY_WAY>(simd, yard, ids);
        toggle_some(yard, ids, were_gone);
        places
    }

    #[inline(always)]
    fn try_places<const EVERY_WAY: bool>(
        &self,
        simd: impl Simd,
        yard: &Yard,
        [a, b]: [Id; 2],
    ) -> Option<[u32; 2]> {
        let places_a = yard.place(a)..self.places[a] + 1;
        let places_b = yard.place(b)..self.places[b] + 1;
        if places_a.len() * places_b.len() > self.routes_per_pair {
            return Some([u32::MAX; 2]);
        }
        let mut found = None;
        for place_a in places_a.clone() {
            let a_lags = place_a > places_a.start;
            let from = if a_lags { yard.side_reach(a, place_a) } else { yard.reach(a) };
            for place_b in places_b.clone() {
                let b_lags = place_b > places_b.start;
                let to = if b_lags { yard.side_reach(b, place_b) } else { yard.reach(b) };
                if yard.are_linked(simd, from, to) {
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
fn toggle_some(yard: &mut Yard, ids: [Id; 2], which: [bool; 2]) {
    for (id, is_chosen) in ids.into_iter().zip(which) {
        if is_chosen {
            yard.toggle(id);
        }
    }
}
