//! The blocks that the search has never got at.
//!
//! A hard deal is stuck on the same *core* of blocks, however it is played. While the core is whole, only a
//! few pairs can ever link, and only those need to be tried. Often one of them is *harmless*: no other of
//! those pairs needs its blocks, or needs a block behind them to stay where it is. Any game can then make
//! that pop first, so no other needs to be tried.
//!
//! That is a guess, as it holds only for games that leave the core whole. But a game that does not has a
//! first pop in the core, and up to that pop it holds. So the search finds such a pop if there is one. The
//! core then shrinks, and the guesses are made again.

use alloc::vec::Vec;

use fearless_simd::Simd;

use super::easy_game::EasyGame;
use super::pairs::Pair;
use super::yard::{Id, Yard};
use crate::grid::bits::after;

/// How many positions may break into the core before its pairs are worked out again.
const PATIENCE: u32 = 100;

#[derive(Clone)]
pub(super) struct Core {
    /// The set of the blocks that every position so far has had.
    never_gone: Vec<u32>,
    /// The core that `pairs` were worked out for, once they are.
    blocks: Option<Vec<u32>>,
    pairs: Vec<Pair>,
    breaches: u32,
    from_start: EasyGame,
}

impl Core {
    pub(super) fn new(yard: &Yard, from_start: EasyGame) -> Self {
        let never_gone = yard.left().to_vec();
        Self { never_gone, blocks: None, pairs: Vec::new(), breaches: 0, from_start }
    }

    /// Notes a position. If the core is whole in it, these are all the pairs that can link while it is.
    #[inline(always)]
    pub(super) fn visit(&mut self, yard: &Yard) -> Option<&[Pair]> {
        self.never_gone.iter_mut().zip(yard.left()).for_each(|(word, left)| *word &= left);
        let is_whole = |blocks: &Vec<u32>| {
            blocks.iter().zip(yard.left()).all(|(core, left)| core & !left == 0)
        };
        if self.blocks.as_ref().is_some_and(is_whole) {
            return Some(&self.pairs);
        }
        self.breaches += 1;
        None
    }

    pub(super) fn is_outdated(&self, last_chance: bool) -> bool {
        self.breaches > PATIENCE || last_chance && self.breaches > 0 && self.blocks.is_some()
    }

    /// Leaves only the new core in the yard.
    #[inline(always)]
    pub(super) fn update(&mut self, simd: impl Simd, yard: &mut Yard, all: &[Pair]) {
        yard.restore(&self.never_gone);
        self.pairs.clear();
        for &pair in all {
            if let Some(side_places) = self.from_start.link::<true>(simd, yard, pair.ids()) {
                self.pairs.push(Pair { side_places, ..pair });
            }
        }
        self.blocks = Some(self.never_gone.clone());
        self.breaches = 0;
    }
}

/// Whether popping two blocks takes nothing from any other of the `pairs`.
#[inline(always)]
pub(super) fn is_harmless(yard: &Yard, popped: [Id; 2], pairs: &[Pair]) -> bool {
    // Loops, as closures would not be compiled with the caller's instructions.
    for pair in pairs.iter().filter(|pair| pair.ids() != popped) {
        for (id, side_places) in pair.ids().into_iter().zip(pair.side_places) {
            let [a, b] = popped.map(|gone| (yard.front(id) <= gone) & (gone <= id));
            if a | b && (popped.contains(&id) || side_places & !after(yard.place(id)) != 0) {
                return false;
            }
        }
    }
    true
}
