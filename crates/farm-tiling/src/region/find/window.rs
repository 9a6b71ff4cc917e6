//! Puts some cells of a board to the [learning search](super::learn), as an exact cover problem.
//!
//! Pieces may stick out beyond the cells. So if a window has no cover, the board has none.

use alloc::vec::Vec;
use core::mem;

use super::flips;
use super::learn::{Answer, Problem, Solver};
use crate::region::board::{Board, Laid, Spot, Way};

#[derive(Debug)]
pub(super) struct Window {
    /// The problem's cells: those to cover, and then those that pieces stick out into.
    spots: Vec<Spot>,
    /// The problem's pieces.
    pieces: Vec<(Spot, Way)>,
    solver: Solver,
}

impl Window {
    /// The problem of covering `spots`, which the search starts on in this order, by any pieces but
    /// the sorted `misfits`. Fails with a spot that has no piece.
    ///
    /// `numbers` runs beside the board, and is all 0 before and after.
    pub(super) fn new(
        board: &Board,
        mut spots: Vec<Spot>,
        misfits: &[[Spot; 3]],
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
        let problem = Problem::new(cells, spots.len(), required);
        let solver = Solver::new(problem).map_err(|cell| spots[cell as usize])?;
        Ok(Self { spots, pieces, solver })
    }

    pub(super) fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// Lets the search pass over covers that a [flip](flips) turns into others.
    pub(super) fn skip_flips(&mut self, board: &Board) {
        self.solver.pass_over(flips::squares_across(board, &self.pieces));
    }

    /// Searches on, and says whether it found a cover. Fails with a spot if there is none.
    pub(super) fn search(&mut self, steps: &mut u64) -> Result<bool, Spot> {
        match self.solver.run(steps) {
            Answer::Covered => Ok(true),
            Answer::Impossible(cell) => Err(self.spots[cell as usize]),
            Answer::OutOfSteps => Ok(false),
        }
    }

    /// Lays the cover that was found, over whatever was there.
    pub(super) fn lay(&self, board: &Board, laid: &mut Laid) {
        for (spot, way) in self.solver.used().map(|piece| self.pieces[piece]) {
            board.lay(laid, spot, way);
        }
    }
}

/// About `len` spots that are nearest to `centres`, nearest first. `marks` is as `numbers` above.
pub(super) fn around(
    board: &Board,
    centres: impl Iterator<Item = Spot>,
    len: usize,
    marks: &mut [u32],
) -> Vec<Spot> {
    let mut is_new = |&spot: &Spot| board.open[spot] && mem::replace(&mut marks[spot], 1) == 0;
    let mut spots: Vec<Spot> = centres.filter(&mut is_new).collect();
    let mut next = 0;
    while next < spots.len() && spots.len() < len {
        spots.extend(board.around(spots[next]).into_iter().filter(&mut is_new));
        next += 1;
    }
    spots.iter().for_each(|&spot| marks[spot] = 0);
    spots
}
