//! Presolve: shrinks a region that is to be tiled by straight pieces, so that its gaps start close together.
//!
//! A row can always be repeated three more times: each of its columns takes one more upright piece.
//! The same goes for a column. So a tiling of the region without such repeats can be grown back.
//!
//! ```text
//! | - - -      | - - -
//! | # | |      | # | |
//! | # | |      | # | |   ┐
//! # # | |      | # | |   │ put back
//!              | # | |   ┘
//!              | # | |
//!              # # | |
//! ```
//!
//! The reverse is not true, so a shrunken region that has no tiling proves nothing.

use alloc::vec::Vec;

use crate::region::Region;
use crate::region::board::{Board, Laid, Way};
use crate::{Cell, Shape};

#[derive(Debug)]
pub(crate) struct Presolved {
    pub(crate) board: Board,
    /// The rows and the columns that are left, in rising order.
    rows: Vec<u32>,
    cols: Vec<u32>,
}

impl Presolved {
    /// `whole` with each run of equal rows or columns cut down to about `keep`, if that halves it.
    pub(crate) fn new(whole: &Board, keep: usize) -> Option<Self> {
        let (height, width) = whole.size();
        let open = |row, col| whole.open[whole.spot(row, col)];
        let rows = kept(height, keep, |a, b| (0..width).all(|col| open(a, col) == open(b, col)));
        let cols = kept(width, keep, |a, b| rows.iter().all(|&row| open(row, a) == open(row, b)));
        if 2 * rows.len() * cols.len() >= height as usize * width as usize {
            return None;
        }
        let is_open = |at: Cell| open(rows[at.row as usize], cols[at.col as usize]);
        let region = Region::from_fn(rows.len() as u32, cols.len() as u32, is_open).ok()?;
        Some(Self { board: Board::new(&region, whole.pieces), rows, cols })
    }

    /// The tiling of `whole` that the tiling `small` of this board grows into. Gaps stay gaps.
    pub(crate) fn postsolve(&self, small: &Laid, whole: &Board) -> Laid {
        let mut laid: Laid = whole.array();
        for spot in whole.spots() {
            if laid[spot].is_some() {
                continue;
            }
            let (row, col) = whole.row_and_col(spot);
            let shape = match (self.rows.binary_search(&row), self.cols.binary_search(&col)) {
                (Err(_), _) => Shape::Vertical,
                (_, Err(_)) => Shape::Horizontal,
                (Ok(row), Ok(col)) => match small[self.board.spot(row as u32, col as u32)] {
                    Some(way) => way.shape(),
                    None => continue,
                },
            };
            whole.lay(&mut laid, spot, Way::new(shape, 0));
        }
        laid
    }
}

/// The lines that are left when each run of `equal` ones loses threes, but not below `keep`.
fn kept(lines: u32, keep: usize, equal: impl Fn(u32, u32) -> bool) -> Vec<u32> {
    let lines = Vec::from_iter(0..lines);
    let runs = lines.chunk_by(|&a, &b| equal(a, b));
    runs.flat_map(|run| &run[run.len().saturating_sub(keep) / 3 * 3..]).copied().collect()
}
