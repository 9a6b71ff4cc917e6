//! Partial-order reduction, around the blocks that the search has never got at.
//!
//! A hard deal is stuck on the same *core* of blocks, however it is played. While the core is whole, only a
//! few pairs can ever link, and only those need to be tried. Often one of them is *independent*: no other of
//! those pairs needs its blocks, or needs a block behind them to stay where it is. Any game can then make
//! that pop first, so no other needs to be tried.
//!
//! That is a guess, as it holds only for games that leave the core whole. But a game that does not has a
//! first pop in the core, and up to that pop it holds. So the search finds such a pop if there is one. The
//! core then shrinks, and the guesses are made again.

use alloc::vec::Vec;

use fearless_simd::Simd;

use super::layout::{Id, Layout};
use super::pairs::Pair;
use super::relaxation::Relaxation;
use crate::game::solver::budget::Work;
use crate::grid::bits::after;

/// How many positions may break into the core before its pairs are worked out again.
const MAX_BREACHES: u32 = 100;

#[derive(Clone)]
pub(super) struct StuckCore {
    /// The set of the blocks that every position so far has had.
    never_gone: Vec<u32>,
    /// The core that `pairs` were worked out for, once they are.
    blocks: Option<Vec<u32>>,
    pairs: Vec<Pair>,
    /// How many positions `pairs` have not applied to, since they were last worked out.
    breaches: u32,
}

impl StuckCore {
    pub(super) fn new(layout: &Layout) -> Self {
        let never_gone = layout.left().to_vec();
        Self { never_gone, blocks: None, pairs: Vec::new(), breaches: 0 }
    }

    /// Notes a position. If the core is whole in it, these are all the pairs that can link while it is.
    #[inline(always)]
    pub(super) fn visit(&mut self, layout: &Layout) -> Option<&[Pair]> {
        self.never_gone.iter_mut().zip(layout.left()).for_each(|(word, left)| *word &= left);
        let is_whole = |blocks: &Vec<u32>| {
            blocks.iter().zip(layout.left()).all(|(core, left)| core & !left == 0)
        };
        if self.blocks.as_ref().is_some_and(is_whole) {
            return Some(&self.pairs);
        }
        self.breaches += 1;
        None
    }

    pub(super) fn is_outdated(&self, last_chance: bool) -> bool {
        self.breaches > MAX_BREACHES || last_chance && self.breaches > 0 && self.blocks.is_some()
    }

    /// Leaves only the new core in the layout.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        simd: impl Simd,
        relaxation: &Relaxation,
        layout: &mut Layout,
        all: &[Pair],
    ) {
        layout.restore(&self.never_gone);
        self.pairs.clear();
        for &pair in all {
            if let Some(side_places) = relaxation.link::<true>(simd, layout, pair.ids()) {
                self.pairs.push(Pair { side_places, ..pair });
            }
        }
        self.blocks = Some(self.never_gone.clone());
        self.breaches = 0;
    }
}

/// Whether popping two blocks takes nothing from any other of the `pairs`.
#[inline(always)]
pub(super) fn is_independent(layout: &mut Layout, popped: [Id; 2], pairs: &[Pair]) -> bool {
    // Loops, as closures would not be compiled with the caller's instructions.
    for pair in pairs.iter().filter(|pair| pair.ids() != popped) {
        layout.work += Work::BLOCK * 2;
        for (id, side_places) in pair.ids().into_iter().zip(pair.side_places) {
            // Only a block at or ahead of `id` in its train can remove it, or move it past a side place.
            let [a, b] = popped.map(|gone| (layout.front(id) <= gone) & (gone <= id));
            if a | b && (popped.contains(&id) || side_places & !after(layout.place(id)) != 0) {
                return false;
            }
        }
    }
    true
}
