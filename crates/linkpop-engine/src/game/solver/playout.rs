//! A playout, which is one game without backtracking: by a stale plan as far as it goes, and else by the judge's strategy.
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

use super::budget::Work;
use crate::grid::spot::{AREA, Spot};
use crate::{Board, Cell, Link};

/// How many planned pairs are tried for one pop. The later ones mostly wait for these.
const LOOK_AHEAD: usize = 32;

#[derive(Clone)]
pub(super) struct Playout {
    board: Board,
    /// Two blocks for each pair, by the spots that they stand on now.
    plan: Vec<Spot>,
    /// For each spot with a planned block, the block's index in `plan`.
    indices: Vec<u16>,
    /// The pairs of `plan` that are still to go, in order.
    waiting: Vec<usize>,
    pops: Vec<Link>,
}

impl Playout {
    /// Pairs that do not match, or that name a block again, are left out of the plan. The board must have an
    /// even number of each symbol.
    pub(super) fn new(board: &Board, pairs: impl IntoIterator<Item = (Cell, Cell)>) -> Self {
        let symbol = |cell| board.get(cell).map(|block| block.symbol);
        let mut is_planned = [false; AREA];
        let mut plan = Vec::new();
        for (a, b) in pairs {
            if a != b && symbol(a).is_some() && symbol(a) == symbol(b) {
                let spots = [a, b].map(Spot::of);
                if spots.iter().all(|spot| !is_planned[spot.index()]) {
                    spots.iter().for_each(|spot| is_planned[spot.index()] = true);
                    plan.extend(spots);
                }
            }
        }
        let mut indices = Vec::new();
        if !plan.is_empty() {
            let mut orphans: Vec<Spot> = board.grid.spots().collect();
            orphans.retain(|spot| !is_planned[spot.index()]);
            orphans.sort_by_key(|&spot| board.grid.symbols[spot]);
            // They may hold up any planned pair, so they go first if they can.
            plan.splice(..0, orphans);
            indices.resize(AREA, 0);
            (0..).zip(&plan).for_each(|(index, spot)| indices[spot.index()] = index);
        }
        let waiting = (0..plan.len() / 2).collect();
        Self { board: board.clone(), plan, indices, waiting, pops: Vec::new() }
    }

    /// Pops one pair, unless the game is over.
    pub(super) fn step(&mut self, work: &mut Work) -> Option<Link> {
        *work += Work::POP + Work::BLOCK * (self.board.blocks_left() / 2);
        let link = if self.has_plan() { self.follow_plan() } else { self.board.pop_best() }?;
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
        let link_of = |&pair: &usize| {
            self.board.link(self.plan[2 * pair].cell(), self.plan[2 * pair + 1].cell()).ok()
        };
        let planned = self.waiting.iter().take(LOOK_AHEAD).find_map(link_of);
        let link = planned.or_else(|| self.board.best_link())?;
        self.strike_out(link);
        for step in self.board.pop_with_moves(link).ok()?.iter().flatten() {
            self.place(self.index(Spot::of(step.from)), Spot::of(step.to));
        }
        Some(link)
    }

    /// Takes the link's blocks out of the plan. Their partners become a pair.
    fn strike_out(&mut self, link: Link) {
        let [a, b] = link.spots().map(|spot| self.index(spot));
        let partner_of_a = self.plan[a ^ 1];
        self.place(b, partner_of_a);
        self.waiting.retain(|&pair| pair != a / 2);
    }

    fn index(&self, spot: Spot) -> usize {
        self.indices[spot.index()].into()
    }

    fn place(&mut self, index: usize, spot: Spot) {
        self.plan[index] = spot;
        self.indices[spot.index()] = index as u16;
    }
}
