//! Every two blocks with the same symbol. A [`Pop`] is an index into this list.

use alloc::vec::Vec;
use core::ops::Range;

use super::yard::{Id, Yard};
use crate::Symbol;
use crate::game::solver::position::Pop;
use crate::game::solver::work::MAX_LISTED_PAIRS;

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

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.pop.0 as usize
    }
}

/// The blocks of a symbol that a pop leaves.
#[derive(Clone, Copy)]
pub(super) enum Rest {
    None,
    Two([Id; 2]),
    More,
}

#[derive(Clone, Default)]
struct Kind {
    ids: Vec<Id>,
    pairs: Range<usize>,
}

#[derive(Clone)]
pub(super) struct Pairs {
    pub(super) all: Vec<Pair>,
    kinds: Vec<Kind>,
}

impl Pairs {
    /// `None` if there are too many.
    pub(super) fn new(yard: &Yard) -> Option<Self> {
        let mut kinds = alloc::vec![Kind::default(); Symbol::COUNT];
        (0..yard.len()).for_each(|id| kinds[yard.kind(id)].ids.push(id));
        let mut all = Vec::new();
        for kind in &mut kinds {
            let first = all.len();
            for (index, &a) in kind.ids.iter().enumerate() {
                for &b in &kind.ids[index + 1..] {
                    let pop = Pop(all.len() as u32);
                    all.push(Pair { ids: [a as u16, b as u16], pop, side_places: [u32::MAX; 2] });
                }
                if all.len() > MAX_LISTED_PAIRS {
                    return None;
                }
            }
            kind.pairs = first..all.len();
        }
        Some(Self { all, kinds })
    }

    #[inline(always)]
    pub(super) fn ids(&self, pop: Pop) -> [Id; 2] {
        self.all[pop.0 as usize].ids()
    }

    /// For each symbol, the indices of its pairs.
    pub(super) fn by_kind(&self) -> impl Iterator<Item = Range<usize>> {
        self.kinds.iter().map(|kind| kind.pairs.clone())
    }

    /// The pairs with this block's symbol.
    #[inline(always)]
    pub(super) fn like(&self, yard: &Yard, id: Id) -> &[Pair] {
        &self.all[self.kinds[yard.kind(id)].pairs.clone()]
    }

    #[inline(always)]
    pub(super) fn rest(&self, yard: &Yard, [a, b]: [Id; 2]) -> Rest {
        let mut rest = [0; 3];
        let mut count = 0;
        for &id in &self.kinds[yard.kind(a)].ids {
            rest[count.min(2)] = id;
            count += usize::from((id != a) & (id != b) & yard.has(id));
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
