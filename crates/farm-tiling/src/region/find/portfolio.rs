//! A portfolio of three searches, which take turns on each part in rounds of doubling length.
//!
//! | Search | Is good at | Starts |
//! |---|---|---|
//! | [Local search](super::local_search) | Regions with many tilings, of any size | At once |
//! | [CDCL](super::cdcl) | Irregular regions with few tilings or none | When the local search is stuck |
//! | The [sweep](crate::region::sweep) | Narrow regions, however regular | When neither is quick |
//!
//! Setting CDCL up on a whole part costs as much as several passes of the local search. So until that
//! has wasted as much, CDCL looks only at the cells around the gaps, for a proof. Every unfinished
//! part gets its turn, so a hard part does not hide an impossible one.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::cdcl::Settings;
use super::cut_vertices;
use super::local_search::LocalSearch;
use super::packing::Packing;
use super::window::Window;
use crate::region::board::flood::flood;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid, Spot, Way};
use crate::region::budget::Budget;
use crate::region::sweep::{Enumerator, Limit, Planner};
use crate::region::{NoTiling, Reason, Region};

/// Moves that the local search spends on one set of gaps in the first round.
const FIRST_PATIENCE: u64 = 200;
/// For each so many moves of patience, the window around the gaps has a cell.
const MOVES_PER_CELL: u64 = 4;
/// The most cells in that window.
const LARGEST_WINDOW: u64 = 1 << 16;
/// The steps for each cell of that window.
const STEPS_IN_WINDOW: u64 = 32;
/// The steps a cell that are spent on a part before CDCL takes on all of it.
const STEPS_BEFORE_WHOLE: u64 = 12;
/// From then on, CDCL has this many steps for each of the local search's.
const CDCL_SHARE: u64 = 16;
/// The most pieces in the searches of whole parts together, at about 130 bytes each. A long search
/// with only straight pieces is copied, which doubles that.
const MOST_PIECES: usize = 1 << 22;
/// The steps that are spent before the sweep starts, and how many more for each cell to cover.
const STEPS_BEFORE_SWEEP: u64 = 1_000_000;
const STEPS_A_CELL_BEFORE_SWEEP: u64 = 8;
/// Each step of the budget also pays for this many of the sweep's, which are quicker. So the default
/// budget takes the sweep as far as it takes a count.
const SWEEP_SHARE: u64 = 2;

pub(super) fn search(board: &Board, parts: &Parts, budget: &mut Budget) -> Result<Laid, NoTiling> {
    let steps_before_sweep = STEPS_BEFORE_SWEEP + STEPS_A_CELL_BEFORE_SWEEP * parts.area() as u64;
    let steps_at_start = budget.left();
    let mut portfolio = Portfolio::new(board, parts);
    let mut patience = FIRST_PATIENCE;
    let mut tasks = portfolio.round(parts.iter().map(Task::new), patience, budget)?;
    // Small parts are swept first: if one has no tiling, a wide one does not matter.
    tasks.sort_by_key(|task| task.part.len());
    let mut matched = 0;
    while !tasks.is_empty() {
        patience *= 2;
        tasks = portfolio.round(tasks, patience, budget)?;
        let spent = steps_at_start - budget.left();
        if spent >= steps_before_sweep {
            tasks = portfolio.sweep(tasks, &mut Budget::new(SWEEP_SHARE * (spent - matched)))?;
            matched = spent;
        }
    }
    Ok(portfolio.packing.laid)
}

/// A part that is not covered yet, and how far each search has come on it.
struct Task<'a> {
    part: &'a [Spot],
    local_search: LocalSearch<'a>,
    /// The steps of all the local search's turns.
    spent: u64,
    /// CDCL on all of the part.
    whole: Option<Box<Window>>,
    sweep: Sweeping,
}

enum Sweeping {
    NotYet,
    Running(Box<Enumerator>),
    TooWide,
}

impl<'a> Task<'a> {
    fn new(part: &'a [Spot]) -> Self {
        let local_search = LocalSearch::new(part);
        Self { part, local_search, spent: 0, whole: None, sweep: Sweeping::NotYet }
    }
}

/// What a turn on a part came to: whether it is now covered, or the spot where a proof ended that it
/// cannot be.
type Turn = Result<bool, Spot>;

struct Portfolio<'a> {
    board: &'a Board,
    packing: Packing<'a>,
    /// Runs beside the board, once CDCL needs it. It is all 0 between uses.
    marks: Vec<u32>,
    planner: Option<Planner<'a>>,
    /// What is left of [`MOST_PIECES`].
    room: usize,
}

impl<'a> Portfolio<'a> {
    fn new(board: &'a Board, parts: &'a Parts) -> Self {
        let packing = Packing::new(board, &parts.depth, board.array());
        Self { board, packing, marks: Vec::new(), planner: None, room: MOST_PIECES }
    }

    /// Gives each task a turn of the local search and one of CDCL. Returns the unfinished ones.
    fn round(
        &mut self,
        tasks: impl IntoIterator<Item = Task<'a>>,
        patience: u64,
        budget: &mut Budget,
    ) -> Result<Vec<Task<'a>>, NoTiling> {
        let mut unfinished = Vec::new();
        for mut task in tasks {
            // The sweep is still owed its share of the steps that an earlier part has used up.
            if budget.is_spent() && !unfinished.is_empty() {
                unfinished.push(task);
                continue;
            }
            let before = budget.left();
            if task.local_search.cover(&mut self.packing, patience, budget)? {
                continue;
            }
            let turn = self.cdcl_turn(&mut task, patience, before - budget.left(), budget);
            if !turn.map_err(|spot| self.dead_end(spot))? {
                unfinished.push(task);
            }
        }
        let windows = unfinished.iter().filter_map(|task| task.whole.as_deref());
        self.room = MOST_PIECES - windows.map(Window::piece_count).sum::<usize>();
        Ok(unfinished)
    }

    /// The turn that follows one in which the local search `wasted` so many steps.
    fn cdcl_turn(
        &mut self,
        task: &mut Task,
        patience: u64,
        wasted: u64,
        budget: &mut Budget,
    ) -> Turn {
        self.marks.resize(self.board.open.len(), 0);
        task.spent += wasted;
        if let Some(whole) = &mut task.whole {
            return budget.share(CDCL_SHARE * wasted, |share| self.cover(whole, share));
        }
        if task.spent >= STEPS_BEFORE_WHOLE * task.part.len() as u64 {
            let misfits = cut_vertices::misfits(self.board, task.part, &mut self.marks)?;
            if task.part.iter().flat_map(|&spot| self.board.ways(spot)).count() / 3 <= self.room {
                return self.start_whole(task, &misfits, budget);
            }
        }
        self.refute_near_gaps(task, (patience / MOVES_PER_CELL).min(LARGEST_WINDOW), budget)?;
        Ok(false)
    }

    /// A region that was built row by row often falls to one pass in reading order. Any other is
    /// searched from its far ends inwards, which keeps the line between done and undone short.
    fn start_whole(&mut self, task: &mut Task, misfits: &[[Spot; 3]], budget: &mut Budget) -> Turn {
        let mut by_rows = task.part.to_vec();
        by_rows.sort_unstable();
        let mut whole = self.window(by_rows, misfits)?;
        if budget.share(task.spent, |share| self.cover(&mut whole, share))? {
            return Ok(true);
        }
        drop(whole);
        let whole = self.window(task.part.iter().rev().copied().collect(), misfits)?;
        self.room -= whole.piece_count();
        task.whole = Some(Box::new(whole));
        Ok(false)
    }

    fn cover(&mut self, whole: &mut Window, budget: &mut Budget) -> Turn {
        Ok(whole.search(self.board, budget)?.inspect(|cover| self.lay(cover)).is_some())
    }

    fn window(&mut self, spots: Vec<Spot>, misfits: &[[Spot; 3]]) -> Result<Window, Spot> {
        Window::new(self.board, spots, misfits, Settings::default(), &mut self.marks)
    }

    /// Fails if it proves that about so many `cells` around the gaps cannot be covered.
    fn refute_near_gaps(
        &mut self,
        task: &Task,
        cells: u64,
        budget: &mut Budget,
    ) -> Result<(), Spot> {
        let mut spots = Vec::new();
        let neighbours = |spot| self.board.neighbours(spot);
        flood(task.local_search.gaps(), neighbours, cells as usize, &mut self.marks, &mut spots);
        spots.iter().for_each(|&spot| self.marks[spot] = 0);
        let mut window = self.window(spots, &[])?;
        budget.share(STEPS_IN_WINDOW * cells, |share| window.search(self.board, share))?;
        Ok(())
    }

    /// Sweeps one task after another, so that only one holds tables. Returns the unfinished ones.
    fn sweep(
        &mut self,
        tasks: Vec<Task<'a>>,
        budget: &mut Budget,
    ) -> Result<Vec<Task<'a>>, NoTiling> {
        let mut unfinished = Vec::new();
        for mut task in tasks {
            if budget.is_spent()
                || !self.sweep_turn(&mut task, budget).map_err(|spot| self.dead_end(spot))?
            {
                unfinished.push(task);
            }
        }
        Ok(unfinished)
    }

    fn sweep_turn(&mut self, task: &mut Task, budget: &mut Budget) -> Turn {
        if let Sweeping::NotYet = task.sweep {
            let planner = self.planner.get_or_insert_with(|| Planner::new(self.board));
            task.sweep = planner.best(task.part).map_or(Sweeping::TooWide, |sweep| {
                Sweeping::Running(Box::new(Enumerator::new(sweep, Region::DEFAULT_MEMORY)))
            });
        }
        let Sweeping::Running(enumerator) = &mut task.sweep else { return Ok(false) };
        match enumerator.next(budget) {
            Ok(Some(cover)) => {
                self.lay(&cover);
                return Ok(true);
            }
            Ok(None) => return Err(enumerator.dead_end()),
            Err(Limit::Memory) => task.sweep = Sweeping::TooWide,
            Err(Limit::Steps) => {}
        }
        Ok(false)
    }

    fn lay(&mut self, cover: &[(Spot, Way)]) {
        cover.iter().for_each(|&(spot, way)| self.board.lay(&mut self.packing.laid, spot, way));
    }

    fn dead_end(&self, spot: Spot) -> Reason {
        Reason::Search { cell: self.board.cell(spot) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pieces;
    use crate::region::Tiling;

    #[test]
    fn the_sweep_alone_covers_part_after_part_and_leaves_one_that_is_too_wide() {
        let narrow = Region::from_fn(30, 13, |cell| cell.col != 6).unwrap();
        let all = Region::from_fn(120, 104, |cell| cell.col > 13 || narrow.contains(cell)).unwrap();
        let board = Board::new(&all, Pieces::L);
        let parts = Parts::of(&board);
        let mut portfolio = Portfolio::new(&board, &parts);
        let mut tasks = Vec::from_iter(parts.iter().map(Task::new));
        let mut turns = 0;
        while tasks.iter().any(|task| !matches!(task.sweep, Sweeping::TooWide)) {
            tasks = portfolio.sweep(tasks, &mut Budget::new(1000)).unwrap();
            turns += 1;
        }
        assert!(turns > 2 && tasks.len() == 1);
        Tiling::new(&narrow, board.tiling(&portfolio.packing.laid).trominoes).unwrap();
    }
}
