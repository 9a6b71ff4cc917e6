//! Every two blocks with the same symbol. A [`Pop`] is an index into this list.

use alloc::vec::Vec;

use super::layout::{Id, Layout};
use crate::Symbol;
use crate::game::solver::position::Pop;

/// With more pairs than this, the engine finds the legal ones sooner than a walk down their list.
const MAX_PAIRS: usize = 8192;

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub(super) ids: [u16; 2],
    pub(super) pop: Pop,
    /// For each block, the places from which it may link to the side before it has closed up.
    pub(super) side_places: [u32; 2],
}

impl Pair {
    /// The lower first.
    #[inline(always)]
    pub(super) fn ids(self) -> [Id; 2] {
        self.ids.map(Id::from)
    }
}

/// The blocks of a symbol that a pop leaves.
#[derive(Clone, Copy)]
pub(super) enum Rest {
    None,
    Two([Id; 2]),
    More,
}

#[derive(Clone)]
pub(super) struct Pairs {
    pub(super) all: Vec<Pair>,
    /// For each symbol, its blocks.
    by_symbol: Vec<Vec<Id>>,
}

impl Pairs {
    /// `None` if there are too many.
    pub(super) fn new(layout: &Layout) -> Option<Self> {
        let mut by_symbol = alloc::vec![Vec::new(); Symbol::COUNT];
        (0..layout.len()).for_each(|id| by_symbol[layout.symbol_index(id)].push(id));
        let mut all = Vec::new();
        for alike in &by_symbol {
            for (index, &a) in alike.iter().enumerate() {
                for &b in &alike[index + 1..] {
                    let pop = Pop(all.len() as u32);
                    all.push(Pair { ids: [a as u16, b as u16], pop, side_places: [u32::MAX; 2] });
                }
                if all.len() > MAX_PAIRS {
                    return None;
                }
            }
        }
        Some(Self { all, by_symbol })
    }

    #[inline(always)]
    pub(super) fn ids(&self, pop: Pop) -> [Id; 2] {
        self.all[pop.0 as usize].ids()
    }

    #[inline(always)]
    pub(super) fn rest(&self, layout: &Layout, [a, b]: [Id; 2]) -> Rest {
        let mut rest = [0; 3];
        let mut count = 0;
        for &id in &self.by_symbol[layout.symbol_index(a)] {
            rest[count.min(2)] = id;
            count += usize::from((id != a) & (id != b) & layout.has(id));
        }
        match count {
            0 => Rest::None,
            2 => Rest::Two([rest[0], rest[1]]),
            _ => Rest::More,
        }
    }
}

/// Replaces `chosen` with those of the `pairs` that pass. The outcome is too random to branch on.
#[inline(always)]
pub(super) fn select(pairs: &[Pair], chosen: &mut Vec<Pair>, passes: impl Fn(Pair) -> bool) {
    chosen.clear();
    chosen.extend_from_slice(pairs);
    let mut count = 0;
    for &pair in pairs {
        chosen[count] = pair;
        count += usize::from(passes(pair));
    }
    chosen.truncate(count);
}
