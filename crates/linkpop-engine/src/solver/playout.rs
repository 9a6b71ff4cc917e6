//! One game without second thoughts: by a stale plan as far as it goes, and else by the judge's strategy.
//!
//! A plan by cells is lost as soon as one stray pop moves the blocks. So the plan follows its blocks, and
//! each pair goes as soon as it is the first that can. Two blocks that lose their partners pair up:
//!
//! ```text
//!   planned   A1–A2  B1–B2  A3–A4
//!   popped    A2–A3
//!   left             B1–B2  A1–A4
//! ```

use alloc::vec::Vec;

use crate::{Board, Cell, Link};

/// How many planned pairs are tried for one pop. The later ones mostly wait for these.
const LOOK_AHEAD: usize = 32;

#[derive(Clone)]
pub(super) struct Playout {
    board: Board,
    /// Pairs of blocks, by the cells that they stand on now.
    plan: Vec<[Cell; 2]>,
    pops: Vec<Link>,
}

impl Playout {
    /// Pairs of the plan that do not match, or that name a block again, are left out.
    pub(super) fn new(board: &Board, plan: impl IntoIterator<Item = (Cell, Cell)>) -> Self {
        let size = board.size();
        let index = |cell: Cell| cell.row as usize * size.cols() + cell.col as usize;
        let symbol = |cell| board.get(cell).map(|block| block.symbol);
        let mut is_planned = alloc::vec![false; size.area()];
        let mut pairs = Vec::new();
        for (a, b) in plan {
            let is_pair = a != b && symbol(a).is_some() && symbol(a) == symbol(b);
            if is_pair && !is_planned[index(a)] && !is_planned[index(b)] {
                is_planned[index(a)] = true;
                is_planned[index(b)] = true;
                pairs.push([a, b]);
            }
        }
        if !pairs.is_empty() {
            let mut orphans: Vec<Cell> = board.blocks().map(|(cell, _)| cell).collect();
            orphans.retain(|&cell| !is_planned[index(cell)]);
            orphans.sort_by_key(|&cell| symbol(cell));
            // They may hold up any planned pair, so they go first if they can.
            pairs.splice(..0, orphans.as_chunks().0.iter().copied());
        }
        Self { board: board.clone(), plan: pairs, pops: Vec::new() }
    }

    /// Pops one pair, unless the game is over.
    pub(super) fn step(&mut self) -> Option<Link> {
        let link = if self.plan.is_empty() { self.board.pop_best() } else { self.follow_plan() }?;
        self.pops.push(link);
        Some(link)
    }

    pub(super) fn has_plan(&self) -> bool {
        !self.plan.is_empty()
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.board.is_cleared()
    }

    pub(super) fn pops(&self) -> &[Link] {
        &self.pops
    }

    fn follow_plan(&mut self) -> Option<Link> {
        let mut planned = self.plan.iter().take(LOOK_AHEAD);
        let link = planned
            .find_map(|&[a, b]| self.board.link(a, b).ok())
            .or_else(|| self.board.best_link())?;
        self.strike_out(link);
        for step in self.board.pop_with_moves(link).ok()?.iter().flatten() {
            let mut cells = self.plan.as_flattened_mut().iter_mut();
            if let Some(cell) = cells.find(|cell| **cell == step.from) {
                *cell = step.to;
            }
        }
        Some(link)
    }

    /// Takes the link's blocks out of the plan. Their partners become a pair, at the later one's turn.
    fn strike_out(&mut self, link: Link) {
        let ends = [link.from(), link.to()];
        let is_hit = |pair: &[Cell; 2]| pair.iter().any(|cell| ends.contains(cell));
        let Some(first) = self.plan.iter().position(is_hit) else { return };
        let orphan = self.plan.remove(first).into_iter().find(|cell| !ends.contains(cell));
        let place = self.plan.as_flattened_mut().iter_mut().find(|cell| ends.contains(cell));
        if let (Some(orphan), Some(place)) = (orphan, place) {
            *place = orphan;
        }
    }
}
