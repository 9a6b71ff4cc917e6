//! Puts some cells of a board to [CDCL](super::cdcl), as an exact cover problem.
//!
//! Pieces may stick out beyond the cells. So if a window has no cover, the board has none.

use alloc::vec::Vec;

use super::cdcl::{Answer, ExactCover, Settings, Solver};
use super::dominance;
use crate::Pieces;
use crate::region::board::{Board, Spot, Way};
use crate::region::budget::Budget;

/// A search with only straight pieces breaks [dominance] after this many conflicts for each piece.
const CONFLICTS_A_PIECE: u64 = 2;

#[derive(Debug)]
pub(super) struct Window {
    /// The problem's cells: those to cover, and then those that pieces stick out into.
    spots: Vec<Spot>,
    /// The problem's pieces.
    pieces: Vec<(Spot, Way)>,
    solver: Solver,
    /// A copy of the solver that breaks dominance. It refutes sooner, but is slower to come upon a
    /// cover, so the two share the steps.
    strict: Option<Solver>,
}

/// The pieces that cover a window.
pub(super) type Cover = Vec<(Spot, Way)>;

impl Window {
    /// The problem of covering `spots`, which the search starts on in this order, by any pieces but
    /// the sorted `misfits`. Fails with a spot that has no piece.
    ///
    /// `numbers` runs beside the board, and is all 0 before and after.
    pub(super) fn new(
        board: &Board,
        mut spots: Vec<Spot>,
        misfits: &[[Spot; 3]],
        settings: Settings,
        numbers: &mut [u32],
    ) -> Result<Self, Spot> {
        let required = spots.len();
        (1..).zip(&spots).for_each(|(number, &spot)| numbers[spot] = number);
        let mut pieces = Vec::new();
        let mut cells = Vec::new();
        for index in 0..required {
            let spot = spots[index];
            for way in board.ways(spot) {
                let piece = board.piece(spot, way);
                let is_earlier = |&other: &Spot| (1..=index).contains(&(numbers[other] as usize));
                if piece.iter().any(is_earlier) || misfits.binary_search(&piece).is_ok() {
                    continue;
                }
                pieces.push((spot, way));
                cells.push(piece.map(|other| {
                    if numbers[other] == 0 {
                        spots.push(other);
                        numbers[other] = spots.len() as u32;
                    }
                    numbers[other] - 1
                }));
            }
        }
        spots.iter().for_each(|&spot| numbers[spot] = 0);
        let problem = ExactCover::new(cells, spots.len(), required);
        let solver = Solver::new(problem, settings).map_err(|cell| spots[cell as usize])?;
        Ok(Self { spots, pieces, solver, strict: None })
    }

    pub(super) fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// Searches on, and gives a cover if it finds one. Fails with a spot if there is none.
    pub(super) fn search(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Cover>, Spot> {
        let is_long = self.solver.conflicts() >= CONFLICTS_A_PIECE * self.pieces.len() as u64;
        if is_long && board.pieces == Pieces::I && self.strict.is_none() {
            self.break_dominance(board);
        }
        let half = budget.left() / 2;
        let answer = match self.strict.as_mut().map(|it| budget.share(half, |half| it.run(half))) {
            None | Some(Answer::OutOfSteps) => self.solver.run(budget),
            Some(answer) => answer,
        };
        match answer {
            Answer::Covered(used) => Ok(Some(used.into_iter().map(|it| self.pieces[it]).collect())),
            Answer::Impossible(cell) => Err(self.spots[cell as usize]),
            Answer::OutOfSteps => Ok(None),
        }
    }

    pub(super) fn break_dominance(&mut self, board: &Board) {
        self.strict.insert(self.solver.clone()).forbid(dominance::groups(board, &self.pieces));
    }
}
