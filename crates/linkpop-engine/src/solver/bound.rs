//! A quick proof that a board on which nothing moves cannot be cleared.
//!
//! Play an easier game, in which a block may also link to the cell where one of its kind *was*. No choice
//! can then go wrong, so one run settles it, and every block that a real game removes goes too. If
//! blocks are left even so, no real game clears the board.

use alloc::vec::Vec;

use super::options::Pair;
use crate::Board;
use crate::board::Traffic;
use crate::grid::spot::Spot;

/// Whether the board cannot be cleared without the `barred` pairs. `true` is a proof;
/// `false` says nothing.
pub(super) fn is_hopeless(board: &Board, barred: &[Pair]) -> bool {
    if board.traffic != Traffic::Still {
        return false;
    }
    // Routes read only the occupancy masks, so only those are kept up to date.
    let mut grid = *board.grid;
    let mut spots: Vec<Spot> = grid.spots().collect();
    spots.sort_by_key(|&spot| grid.symbols[spot]);
    let mut kinds: Vec<&[Spot]> =
        spots.chunk_by(|&a, &b| grid.symbols[a] == grid.symbols[b]).collect();
    loop {
        let before = grid.rows;
        kinds.retain(|kind| {
            let is_there = |rows: &[u32; 32], spot: Spot| rows[spot.row()] >> spot.col() & 1 == 1;
            for (index, &a) in kind.iter().enumerate() {
                let reach = grid.reach(a);
                for &b in &kind[index + 1..] {
                    if (is_there(&grid.rows, a) || is_there(&grid.rows, b))
                        && grid.route(reach, grid.reach(b)).is_some()
                        && !barred.contains(&[a, b])
                    {
                        for spot in [a, b] {
                            grid.rows[spot.row()] &= !(1 << spot.col());
                            grid.cols[spot.col()] &= !(1 << spot.row());
                        }
                    }
                }
            }
            kind.iter().any(|&spot| is_there(&grid.rows, spot))
        });
        if kinds.is_empty() || grid.rows == before {
            return !kinds.is_empty();
        }
    }
}
