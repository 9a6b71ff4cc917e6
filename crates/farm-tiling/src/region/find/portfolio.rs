//! The walk and the learning search take turns on each part, each round twice as long as the last.
//!
//! Setting the search up on a whole part costs as much as walking it several times. So until the
//! walk has wasted that much, the search looks only at the cells around the gaps, for a proof.
//! Every unfinished part gets its turn, so a hard part does not hide an impossible one.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::cut_vertices;
use super::local_search::{Halt, Walk};
use super::packing::Packing;
use super::window::{self, Window};
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid, Spot};
use crate::region::budget::Budget;
use crate::region::{NoTiling, Reason};

/// Moves that the walk spends on one set of gaps in the first round.
const FIRST_PATIENCE: u64 = 200;
/// For each so many moves of patience, the window around the gaps has a cell.
const MOVES_PER_CELL: u64 = 4;
/// The most cells in that window.
const LARGEST_WINDOW: u64 = 1 << 16;
/// The steps for each cell of that window.
const STEPS_IN_WINDOW: u64 = 32;
/// The steps a cell that are spent on a part before all of it is searched.
const STEPS_BEFORE_WHOLE: u64 = 12;
/// From then on, the search has this many steps for each of the walk's.
const SEARCH_SHARE: u64 = 16;
/// The most pieces in the searches of whole parts together, at about 130 bytes each. A long search
/// with I only is copied, which doubles that.
const MOST_PIECES: usize = 1 << 22;

pub(super) fn take_turns(
    board: &Board,
    parts: &Parts,
    budget: &mut Budget,
) -> Result<Laid, NoTiling> {
    let packing = Packing::new(board, &parts.depth);
    let mut finder = Finder { board, packing, marks: Vec::new(), room: MOST_PIECES, budget };
    let task = |part| Task { part, walk: Walk::new(part), spent: 0, whole: None };
    let mut patience = FIRST_PATIENCE;
    let mut unfinished = finder.round(parts.iter().map(task), patience)?;
    while !unfinished.is_empty() {
        patience *= 2;
        unfinished = finder.round(unfinished, patience)?;
    }
    Ok(finder.packing.laid)
}

struct Task<'a> {
    part: &'a [Spot],
    walk: Walk<'a>,
    /// The steps of all the walk's turns.
    spent: u64,
    /// The search of all of the part, which goes on from turn to turn.
    whole: Option<Box<Window>>,
}

struct Finder<'a> {
    board: &'a Board,
    packing: Packing<'a>,
    /// Runs beside the board, once a search needs it.
    marks: Vec<u32>,
    /// What is left of [`MOST_PIECES`].
    room: usize,
    budget: &'a mut Budget,
}

impl<'a> Finder<'a> {
    /// Gives each task a turn, and returns those that are still open.
    fn round(
        &mut self,
        tasks: impl IntoIterator<Item = Task<'a>>,
        patience: u64,
    ) -> Result<Vec<Task<'a>>, NoTiling> {
        let mut unfinished = Vec::new();
        for mut task in tasks {
            let before = self.budget.left();
            match task.walk.run(&mut self.packing, patience, self.budget) {
                Ok(()) => continue,
                Err(Halt::OutOfSteps) => return Err(NoTiling::GaveUp),
                Err(Halt::Stuck) => self.marks.resize(self.board.open.len(), 0),
            }
            match self.search(&mut task, patience, before - self.budget.left()) {
                Ok(false) => unfinished.push(task),
                Ok(true) => {}
                Err(spot) => return Err(Reason::Search { cell: self.board.cell(spot) }.into()),
            }
        }
        let searches = unfinished.iter().filter_map(|task| task.whole.as_deref());
        self.room = MOST_PIECES - searches.map(Window::piece_count).sum::<usize>();
        Ok(unfinished)
    }

    /// Takes the search's turn, after the walk took `walked` steps. Says whether the part is now
    /// covered, or fails with a spot if it cannot be.
    fn search(&mut self, task: &mut Task, patience: u64, walked: u64) -> Result<bool, Spot> {
        task.spent += walked;
        if let Some(whole) = &mut task.whole {
            return self.cover(whole, SEARCH_SHARE * walked);
        }
        if task.spent >= STEPS_BEFORE_WHOLE * task.part.len() as u64 {
            let misfits = cut_vertices::misfits(self.board, task.part, &mut self.marks)?;
            let pieces = task.part.iter().flat_map(|&spot| self.board.ways(spot)).count() / 3;
            if pieces <= self.room {
                return self.start_whole(task, &misfits);
            }
        }
        let len = (patience / MOVES_PER_CELL).min(LARGEST_WINDOW);
        let spots = window::around(self.board, task.walk.gaps(), len as usize, &mut self.marks);
        let mut window = Window::new(self.board, spots, &[], &mut self.marks)?;
        self.budget.share(STEPS_IN_WINDOW * len, |steps| window.search(self.board, steps))?;
        Ok(false)
    }

    /// A region that was built row by row often falls to one pass in reading order. Any other is
    /// searched from its far ends inwards, which keeps the line between done and undone short.
    fn start_whole(&mut self, task: &mut Task, misfits: &[[Spot; 3]]) -> Result<bool, Spot> {
        let mut by_rows = task.part.to_vec();
        by_rows.sort_unstable();
        let mut whole = Window::new(self.board, by_rows, misfits, &mut self.marks)?;
        if self.cover(&mut whole, task.spent)? {
            return Ok(true);
        }
        drop(whole);
        let inwards = task.part.iter().rev().copied().collect();
        let whole = Window::new(self.board, inwards, misfits, &mut self.marks)?;
        self.room -= whole.piece_count();
        task.whole = Some(Box::new(whole));
        Ok(false)
    }

    fn cover(&mut self, whole: &mut Window, share: u64) -> Result<bool, Spot> {
        let cover = self.budget.share(share, |steps| whole.search(self.board, steps))?;
        for &(spot, way) in cover.iter().flatten() {
            self.board.lay(&mut self.packing.laid, spot, way);
        }
        Ok(cover.is_some())
    }
}
