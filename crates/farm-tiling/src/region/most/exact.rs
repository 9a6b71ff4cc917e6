//! The two ways to settle a whole part.

use alloc::vec::Vec;

use super::obstacles::Obstacles;
use super::part::Part;
use crate::Pieces;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid, Spot, Way};
use crate::region::find::find;
use crate::region::sweep::{Limits, Sweep, fewest_uncovered};
use crate::region::{NoTiling, Region};

/// Settles `part` along its `sweep`, unless that would pass the `limits`.
///
/// Only a cover that beats the present one is of use, and the obstacles that lie ahead will take
/// their gaps. That leaves few gaps to spare, which keeps the tables small.
pub(super) fn by_sweep(
    board: &Board,
    part: &mut Part,
    sweep: &Sweep,
    obstacles: &Obstacles,
    laid: &mut Laid,
    limits: &mut Limits,
) {
    let to_beat = part.gaps(laid).count() as u32;
    let ahead = obstacles.gaps_after(&sweep.spots);
    let allowed = Vec::from_iter(ahead.into_iter().map(|gaps| to_beat - 3 - gaps));
    let Ok(better) = fewest_uncovered(sweep, &allowed, limits) else { return };
    if let Some(pieces) = better {
        replace(board, part, laid, pieces);
    }
    part.bound = part.gaps(laid).count();
}

/// About how many steps [`by_sweep`] takes if there are many gaps to spare, as measured. An L
/// leaves any cells of the frontier covered. With straight pieces they come in pairs, of which the
/// farther is not covered without the nearer.
pub(super) fn price(board: &Board, sweep: &Sweep) -> u64 {
    let frontiers = |&width: &u8| match board.pieces {
        Pieces::L => 2_u64.saturating_pow(width.into()),
        Pieces::All | Pieces::I => 3_u64.saturating_pow((width / 2).into()),
    };
    sweep.widths.iter().map(frontiers).fold(0, u64::saturating_add) / 8
}

/// Asks the finder whether `part` can do with no gap at all.
pub(super) fn by_finder(board: &Board, part: &mut Part, laid: &mut Laid, steps: &mut u64) {
    let cells = part.spots.iter().map(|&spot| board.row_and_col(spot));
    let region = Region::from_cells(cells).expect("a part is no larger than its region");
    let alone = Board::new(&region, board.pieces);
    match find(&alone, &Parts::of(&alone), steps) {
        Ok(cover) => {
            let tiling = alone.tiling(&cover);
            let pieces = tiling.trominoes().iter().map(|piece| {
                (board.spot(piece.first().row, piece.first().col), Way::new(piece.shape(), 0))
            });
            replace(board, part, laid, pieces);
        }
        Err(NoTiling::Impossible(_)) => part.raise_bound(1),
        Err(NoTiling::GaveUp) => {}
    }
}

fn replace(
    board: &Board,
    part: &Part,
    laid: &mut Laid,
    pieces: impl IntoIterator<Item = (Spot, Way)>,
) {
    part.spots.iter().for_each(|&spot| laid[spot] = None);
    pieces.into_iter().for_each(|(spot, way)| board.lay(laid, spot, way));
}
