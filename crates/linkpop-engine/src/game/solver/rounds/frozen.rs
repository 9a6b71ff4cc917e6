//! A quick proof that some blocks can neither move nor link, whatever their headings.
//!
//! Thaw every block that might ever go: one that links to the cell of another of its kind, thawed or not,
//! past the blocks that are still frozen. A block that might move could turn up anywhere, so it thaws its
//! whole kind. What stays frozen stays in every real game:
//!
//! ```text
//!   AR BL
//!   BS AU      if these are the last As and Bs
//! ```

use alloc::vec::Vec;

use crate::Board;
use crate::game::solver::position::is_fixed;
use crate::grid::Grid;
use crate::grid::spot::Spot;

/// A kind with more blocks than this is hardly ever frozen and slow to test, so it thaws at once.
const MAX_KIND: usize = 16;

/// Whether some block stays frozen.
pub(super) fn has_any(board: &Board) -> bool {
    // Routes read only the occupancy masks, so only those are kept up to date.
    let mut grid = *board.grid;
    let mut spots: Vec<Spot> = grid.spots().collect();
    spots.sort_by_key(|&spot| grid.symbols[spot]);
    let mut kinds: Vec<&[Spot]> =
        spots.chunk_by(|&a, &b| grid.symbols[a] == grid.symbols[b]).collect();
    loop {
        let before = grid.rows;
        kinds.retain(|kind| {
            if kind.len() > MAX_KIND || kind.iter().any(|&spot| may_move(board, &grid, spot)) {
                kind.iter().for_each(|&spot| thaw(&mut grid, spot));
            } else {
                thaw_linked(&mut grid, kind);
            }
            kind.iter().any(|&spot| is_frozen(&grid, spot))
        });
        if grid.rows == before {
            return !kinds.is_empty();
        }
    }
}

fn thaw_linked(grid: &mut Grid, kind: &[Spot]) {
    for (index, &a) in kind.iter().enumerate() {
        let reach = grid.reach(a);
        for &b in &kind[index + 1..] {
            if (is_frozen(grid, a) || is_frozen(grid, b))
                && grid.route(reach, grid.reach(b)).is_some()
            {
                thaw(grid, a);
                thaw(grid, b);
            }
        }
    }
}

fn may_move(board: &Board, grid: &Grid, spot: Spot) -> bool {
    let is_free = |heading| !is_frozen(grid, spot.ahead(heading));
    grid.headings[spot].is_some_and(is_free) && !is_fixed(board, spot)
}

fn is_frozen(grid: &Grid, spot: Spot) -> bool {
    grid.rows[spot.row()] >> spot.col() & 1 == 1
}

fn thaw(grid: &mut Grid, spot: Spot) {
    grid.rows[spot.row()] &= !(1 << spot.col());
    grid.cols[spot.col()] &= !(1 << spot.row());
}
