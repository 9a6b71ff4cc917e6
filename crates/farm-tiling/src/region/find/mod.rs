//! Finds a tiling or a proof, by letting four methods take turns with ever more patience.
//!
//! 1. The [walk] covers nearly any region that can be covered, in linear time.
//! 2. Where it is stuck, a search outwards from that spot may show that nothing covers the pocket.
//! 3. Or the spot is a neck, and no cover of it leaves a multiple of 3 cells on each side.
//! 4. If the part is narrow, a search of all of it settles the matter either way.
//!
//! Every unfinished part gets its turn, so a hard part does not hide an impossible one.
//! With straight pieces, they all try a [squeezed](squeeze) copy of the region first.

pub(super) mod obstacle;
pub(super) mod packing;
pub(super) mod squeeze;
mod walk;

use alloc::vec::Vec;

use self::packing::Packing;
use self::squeeze::Squeezed;
use self::walk::{Halt, STEPS_PER_MOVE, Walk};
use crate::Pieces;
use crate::cover::Stop;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid, Spot};
use crate::region::sweep::Room;
use crate::region::sweep::planner::Planner;
use crate::region::sweep::search::{self, Search};
use crate::region::{NoTiling, Reason, Region, Tiling};

/// Moves that the walk spends on one set of gaps in the first round. Each round has four times more.
const FIRST_PATIENCE: u64 = 200;
/// The cells around a trouble spot that the second method tries to cover.
const POCKET: usize = 128;
/// The numbers of cells that the third method cuts out.
const NECKS: [usize; 3] = [4, 12, 28];
/// What planning the last two methods costs, in steps a cell.
const STEPS_TO_PLAN: u64 = 16;
/// How many equal rows or columns a squeeze keeps. A tight one is quick, but may leave no tiling.
const SQUEEZES: [usize; 2] = [1, 6];
/// The most steps spent on each. Nor does one get more than a quarter of the budget.
const STEPS_WHEN_SQUEEZED: u64 = 10_000_000;

impl Region {
    /// Finds a tiling by `pieces`, within the [default budget](Self::default_budget).
    ///
    /// ```
    /// use farm_tiling::region::{NoTiling, Region};
    /// use farm_tiling::{Cell, Pieces};
    ///
    /// let board = Region::rectangle(8, 8)?;
    /// assert_eq!(board.clone().without([(2, 2)]).tile(Pieces::I)?.trominoes().len(), 21);
    /// assert!(matches!(board.without([(0, 0)]).tile(Pieces::I), Err(NoTiling::Impossible(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails with a proof that there is no tiling, or because the budget ran out.
    pub fn tile(&self, pieces: Pieces) -> Result<Tiling, NoTiling> {
        self.tile_within(pieces, self.default_budget())
    }

    /// As [`Self::tile`], in at most `steps` steps of some tens of nanoseconds each. An easy region
    /// takes about one a cell. The simple reasons for impossibility cost none.
    ///
    /// # Errors
    ///
    /// Fails with a proof that there is no tiling, or because the steps ran out.
    pub fn tile_within(&self, pieces: Pieces, mut steps: u64) -> Result<Tiling, NoTiling> {
        let board = Board::new(self, pieces);
        Ok(board.tiling(&find(&board, &Parts::of(&board), &mut steps)?))
    }

    /// 100 million steps, which is a few seconds, and 100 more for each cell.
    pub fn default_budget(&self) -> u64 {
        100_000_000 + 100 * self.area() as u64
    }
}

pub(crate) fn find(board: &Board, parts: &Parts, budget: &mut u64) -> Result<Laid, NoTiling> {
    obstacle::check(board, parts)?;
    find_squeezed(board, budget).map_or_else(|| take_turns(board, parts, budget), Ok)
}

/// Straight pieces move a gap only along a line, so gaps that start far apart seldom meet.
fn find_squeezed(board: &Board, budget: &mut u64) -> Option<Laid> {
    if board.pieces != Pieces::I {
        return None;
    }
    SQUEEZES.into_iter().map_while(|keep| Squeezed::new(board, keep)).find_map(|squeezed| {
        let (narrow, parts) = (&squeezed.board, Parts::of(&squeezed.board));
        obstacle::check(narrow, &parts).ok()?;
        let laid = spend(budget, STEPS_WHEN_SQUEEZED.min(*budget / 4), |steps| {
            take_turns(narrow, &parts, steps)
        });
        Some(squeezed.stretch(&laid.ok()?, board))
    })
}

/// Lets `work` spend up to `share` steps of `budget`.
fn spend<T>(budget: &mut u64, share: u64, work: impl FnOnce(&mut u64) -> T) -> T {
    let mut steps = share.min(*budget);
    *budget -= steps;
    let result = work(&mut steps);
    *budget += steps;
    result
}

fn take_turns(board: &Board, parts: &Parts, budget: &mut u64) -> Result<Laid, NoTiling> {
    let (packing, planner) = (Packing::new(board, &parts.depth), Planner::new(board));
    let mut finder = Finder { board, packing, planner, patience: FIRST_PATIENCE, budget };
    let mut unfinished = finder.round(parts.iter().map(|part| (part, Walk::new(part))))?;
    while !unfinished.is_empty() {
        finder.patience *= 4;
        unfinished = finder.round(unfinished)?;
    }
    Ok(finder.packing.laid)
}

type Task<'a> = (&'a [Spot], Walk<'a>);

struct Finder<'a> {
    board: &'a Board,
    packing: Packing<'a>,
    planner: Planner<'a>,
    patience: u64,
    budget: &'a mut u64,
}

impl<'a> Finder<'a> {
    /// Gives each task a turn, and returns those that are still open.
    fn round(
        &mut self,
        tasks: impl IntoIterator<Item = Task<'a>>,
    ) -> Result<Vec<Task<'a>>, NoTiling> {
        let mut unfinished = Vec::new();
        for (part, mut walk) in tasks {
            match walk.run(&mut self.packing, self.patience, self.budget) {
                Ok(()) => {}
                Err(Halt::OutOfSteps) => return Err(NoTiling::GaveUp),
                Err(Halt::Stuck(trouble)) => {
                    if !self.settle(part, trouble)? {
                        unfinished.push((part, walk));
                    }
                }
            }
        }
        Ok(unfinished)
    }

    /// Runs the searches, and says whether they covered `part`.
    fn settle(&mut self, part: &[Spot], trouble: [Spot; 2]) -> Result<bool, Reason> {
        let share = self.patience * STEPS_PER_MOVE;
        for spot in trouble {
            let mut pocket = search::along(self.planner.outwards(spot, POCKET));
            self.run(&mut pocket, &[], share / 8, spot)?;
        }

        let planning = STEPS_TO_PLAN * part.len() as u64;
        if planning > share.min(*self.budget) {
            return Ok(false);
        }
        *self.budget -= planning;
        let [_, spot] = trouble;
        for cells in NECKS {
            let neck = self.planner.outwards(spot, cells);
            let rooms = self.planner.rooms_beyond(&neck);
            self.run(&mut search::along(neck), &rooms, share / 16, spot)?;
        }

        let Some(mut whole) = self.planner.narrowest(part).map(search::along) else {
            return Ok(false);
        };
        let covered = self.run(&mut whole, &[], share, spot)?;
        if covered {
            whole.grid.lay(self.board, &mut self.packing.laid);
        }
        Ok(covered)
    }

    /// Says whether `search` finds a cover that suits `rooms` within `share` steps. If it never
    /// can, that proves the region impossible.
    fn run(
        &mut self,
        search: &mut Search,
        rooms: &[Room],
        share: u64,
        near: Spot,
    ) -> Result<bool, Reason> {
        let stop = spend(self.budget, share, |steps| {
            loop {
                match search.run(steps) {
                    Stop::Covered if !search.grid.suits(rooms) => {}
                    stop => break stop,
                }
            }
        });
        match stop {
            Stop::Exhausted => Err(Reason::Search { cell: self.board.cell(near) }),
            stop => Ok(stop == Stop::Covered),
        }
    }
}
