//! Puts some cells of a board to [CDCL](super::cdcl), as an exact cover problem.
//!
//! Pieces may stick out beyond the cells. So if a window has no cover, the board has none.

use alloc::vec::Vec;

use super::cdcl::{Answer, ExactCover, Settings, Solver};
use super::dominance;
use crate::Pieces;
use crate::region::board::{Board, Spot, Way};
use crate::region::budget::Budget;

/// The conflicts after which a search passes over [flips](dominance). In unit tests it does so at once, so
/// that small regions get that far.
const LONG: u64 = if cfg!(test) { 0 } else { 1000 };
/// With I only, it waits instead for this many conflicts for each piece.
const LONG_A_PIECE: u64 = if cfg!(test) { 0 } else { 2 };

#[derive(Debug)]
pub(super) struct Window {
    /// The problem's cells: those to cover, and then those that pieces stick out into.
    spots: Vec<Spot>,
    /// The problem's pieces.
    pieces: Vec<(Spot, Way)>,
    solver: Solver,
    passes_over_flips: bool,
    /// With I only, the flips hide so many covers that just a copy of the search passes over them.
    /// The two share the steps.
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
        Ok(Self { spots, pieces, solver, passes_over_flips: false, strict: None })
    }

    pub(super) fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// Searches on, and gives a cover if it finds one. Fails with a spot if there is none.
    pub(super) fn search(
        &mut self,
        board: &Board,
        steps: &mut Budget,
    ) -> Result<Option<Cover>, Spot> {
        self.pass_over_flips_if_long(board);
        let half = steps.left() / 2;
        let answer = match self.strict.as_mut().map(|it| steps.share(half, |half| it.run(half))) {
            None | Some(Answer::OutOfSteps) => self.solver.run(steps),
            Some(answer) => answer,
        };
        match answer {
            Answer::Covered(used) => Ok(Some(used.into_iter().map(|it| self.pieces[it]).collect())),
            Answer::Impossible(cell) => Err(self.spots[cell as usize]),
            Answer::OutOfSteps => Ok(None),
        }
    }

    /// Most covers are found soon, and sooner if none is passed over.
    fn pass_over_flips_if_long(&mut self, board: &Board) {
        let is_straight = board.pieces == Pieces::I;
        let long = if is_straight { LONG_A_PIECE * self.pieces.len() as u64 } else { LONG };
        if self.passes_over_flips || self.solver.conflicts() < long {
            return;
        }
        self.passes_over_flips = true;
        if is_straight {
            let strict = self.strict.insert(self.solver.clone());
            strict.forbid(dominance::groups(dominance::STRAIGHT, board, &self.pieces));
        } else {
            self.solver.forbid(dominance::groups(dominance::BENT, board, &self.pieces));
        }
    }
}
