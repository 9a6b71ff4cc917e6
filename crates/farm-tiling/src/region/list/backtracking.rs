//! The crate's depth-first [`Cover`], run along a [`Sweep`] from a known tiling.
//!
//! It tries that tiling's piece first on every cell, so it starts there instead of in a maze of dead
//! ends. And it memoises those: a rank and a frontier that led nowhere once will lead nowhere again.

use alloc::vec;
use alloc::vec::Vec;

use crate::cover::{Cover, Coverable, Stop};
use crate::hash::HashSet;
use crate::region::Tiling;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid, Way};
use crate::region::budget::Budget;
use crate::region::sweep::{Limit, Planner, Sweep};

/// Dead ends kept before they are all forgotten: about 35 MB.
const MOST_DEAD_ENDS: usize = 1_800_000;

/// A choice is an index into a cell's moves.
const CHOICES: [u8; Way::COUNT] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17];

#[derive(Clone, Debug)]
pub(super) struct Backtracking {
    search: Cover<PartialTiling, u8>,
    /// The latest tiling.
    laid: Laid,
}

impl Backtracking {
    /// A search that has just reached the tiling `laid`, which it does without one wrong step.
    pub(super) fn at(laid: Laid, board: &Board) -> Self {
        let mut sweep = Planner::new(board).by_branches(Parts::of(board).iter());
        sweep.prefer(&laid);
        let most_moves = (0..sweep.len()).map(|rank| sweep.moves(rank).len()).max().unwrap_or(0);
        let mut search = Cover::with_choices(PartialTiling::new(sweep), &CHOICES[..most_moves]);
        let mut unlimited = u64::MAX;
        search.run(&mut unlimited);
        Self { search, laid }
    }

    pub(super) fn next(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Tiling>, Limit> {
        let mut steps = budget.left();
        let stop = self.search.run(&mut steps);
        budget.charge(budget.left() - steps);
        match stop {
            Stop::Covered => {
                self.search.grid.lay(board, &mut self.laid);
                Ok(Some(board.tiling(&self.laid)))
            }
            Stop::Exhausted => Ok(None),
            Stop::OutOfSteps => Err(Limit::Steps),
        }
    }

    /// Whether `other` comes no later than the latest tiling, in the order of this search.
    pub(super) fn has_listed(&self, other: &Laid) -> bool {
        let sweep = &self.search.grid.sweep;
        let Some(rank) = sweep.spots.iter().position(|&spot| other[spot] != self.laid[spot]) else {
            return true;
        };
        let spot = sweep.spots[rank];
        let choice =
            |laid: &Laid| sweep.moves(rank).iter().position(|it| Some(it.way) == laid[spot]);
        choice(other) < choice(&self.laid)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    /// The first uncovered cell.
    rank: u32,
    /// The sum of 2^slot over the covered cells after it. Cells with no slot add up above bit 63.
    frontier: u128,
}

impl State {
    /// All that decides what can follow, if it fits a word.
    fn key(self) -> Option<(u32, u64)> {
        Some((self.rank, self.frontier.try_into().ok()?))
    }
}

#[derive(Clone, Debug)]
struct PartialTiling {
    sweep: Sweep,
    /// By rank: whether a piece on an earlier cell covers this one.
    covered: Vec<bool>,
    state: State,
    /// Each piece down, with the state before it.
    placed: Vec<(State, u8)>,
    /// This many of the first pieces down have been part of a tiling.
    fruitful: usize,
    dead_ends: HashSet<(u32, u64)>,
}

impl PartialTiling {
    fn new(sweep: Sweep) -> Self {
        Self {
            covered: vec![false; sweep.len()],
            sweep,
            state: State::default(),
            placed: Vec::new(),
            fruitful: 0,
            dead_ends: HashSet::default(),
        }
    }

    /// Copies into `laid` the pieces that are new since the previous tiling.
    fn lay(&self, board: &Board, laid: &mut Laid) {
        for &(State { rank, .. }, choice) in &self.placed[self.fruitful..] {
            let spot = self.sweep.spots[rank as usize];
            let way = self.sweep.moves(rank as usize)[usize::from(choice)].way;
            board.lay(laid, spot, way);
        }
    }

    fn set_covered(&mut self, ranks: [u32; 2], covered: bool) {
        ranks.into_iter().for_each(|rank| self.covered[rank as usize] = covered);
    }
}

impl Coverable<u8> for PartialTiling {
    fn first_uncovered(&self, _: usize) -> Option<usize> {
        Some(self.state.rank as usize).filter(|&rank| rank < self.sweep.len())
    }

    #[inline]
    fn place(&mut self, at: usize, choice: u8) -> bool {
        let Some(later) = self.sweep.moves(at).get(usize::from(choice)).map(|it| it.later) else {
            return false;
        };
        if self.covered[later[0] as usize] | self.covered[later[1] as usize] {
            return false;
        }
        self.set_covered(later, true);
        let value = |rank: u32| 1_u128 << self.sweep.slots[rank as usize];
        let frontier = self.state.frontier + value(later[0]) + value(later[1]);
        let mut next = State { rank: at as u32 + 1, frontier };
        while self.covered.get(next.rank as usize) == Some(&true) {
            next = State { rank: next.rank + 1, frontier: next.frontier - value(next.rank) };
        }
        if next.key().is_some_and(|key| self.dead_ends.contains(&key)) {
            self.set_covered(later, false);
            return false;
        }
        self.placed.push((self.state, choice));
        self.state = next;
        true
    }

    #[inline]
    fn take_back(&mut self) -> Option<(usize, u8)> {
        let led_to_tiling = self.first_uncovered(0).is_none() || self.placed.len() <= self.fruitful;
        let (before, choice) = self.placed.pop()?;
        if led_to_tiling {
            self.fruitful = self.placed.len();
        } else {
            if self.dead_ends.len() == MOST_DEAD_ENDS {
                self.dead_ends.clear();
            }
            self.dead_ends.extend(self.state.key());
        }
        self.state = before;
        let at = before.rank as usize;
        self.set_covered(self.sweep.moves(at)[usize::from(choice)].later, false);
        Some((at, choice))
    }
}
