//! A Markov chain with block resampling (heat-bath dynamics), for a region too large to count.
//!
//! A round cuts the region into square windows, at a random offset. In each, the pieces that lie
//! wholly inside are lifted, and one of all the tilings of their cells is laid, each as likely as any
//! other. That favours no tiling over another, so the rounds tend to a uniform draw from the tilings
//! that they can reach.
//!
//! ```text
//! a|b b b|c      a|. . .|c      a|b b d|c
//! a|d d d|c  →   a|. . .|c  →   a|b d d|c
//! a|e e e|c      a|. . .|c      a|e e e|c
//! ```

use core::ops::Range;

use rand::Rng;

use super::weight::below;
use super::window::{STRIDE, Window};
use crate::Pieces;
use crate::bits::set_bits;
use crate::region::board::{Board, Laid, Way};

/// With bent pieces, no trace of the first tiling can be measured after 40 rounds.
const ROUNDS: u32 = 100;
/// Straight pieces alone settle more slowly the larger the region, so they get a round for every few
/// cells.
const CELLS_PER_ROUND: u32 = 8;
/// The limit on those rounds, times the cells: a few seconds.
const MOST_WORK: u32 = 40_000_000;

#[derive(Clone)]
pub(super) struct MarkovChain {
    laid: Laid,
    window: Window,
}

impl MarkovChain {
    pub(super) fn new(laid: Laid, pieces: Pieces) -> Self {
        Self { laid, window: Window::new(pieces) }
    }

    pub(super) fn draw<R: Rng + ?Sized>(&mut self, board: &Board, rng: &mut R) -> &Laid {
        let (rows, cols) = board.size();
        let cells = (rows * cols).max(1);
        // The fewer tilings a window has, the larger it must be for anything to change.
        let (side, rounds) = match board.pieces {
            Pieces::All => (5, ROUNDS),
            Pieces::L => (7, ROUNDS),
            Pieces::I => (8, (cells / CELLS_PER_ROUND).min(MOST_WORK / cells).max(ROUNDS)),
        };
        for _ in 0..rounds {
            let across = cuts(cols, side, below(side.into(), rng) as u32);
            for rows in cuts(rows, side, below(side.into(), rng) as u32) {
                across.clone().for_each(|cols| self.retile(board, rows.clone(), cols, rng));
            }
        }
        &self.laid
    }

    fn retile<R: Rng + ?Sized>(
        &mut self,
        board: &Board,
        rows: Range<u32>,
        cols: Range<u32>,
        rng: &mut R,
    ) {
        let spot = |cell: u32| board.spot(rows.start + cell / STRIDE, cols.start + cell % STRIDE);
        let one_row = (1 << cols.len()) - 1;
        let cells: u64 = rows.clone().fold(0, |cells, _| cells << STRIDE | one_row);
        let inside = set_bits(cells).filter_map(|cell| {
            let starting = self.laid[spot(cell)].filter(|&way| way == Way::new(way.shape(), 0))?;
            self.window.piece_within(cells, cell, starting.shape())
        });
        let lifted = inside.fold(0, |lifted, piece| lifted | piece);
        self.window.draw(lifted, rng, |first, shape| {
            board.lay(&mut self.laid, spot(first), Way::new(shape, 0));
        });
    }
}

/// `0..len` in lengths of `side`, of which the first is shorter by `offset`.
fn cuts(len: u32, side: u32, offset: u32) -> impl Iterator<Item = Range<u32>> + Clone {
    let ends = (side - offset..len + side).step_by(side as usize);
    ends.map(move |end| end.saturating_sub(side)..end.min(len))
}
