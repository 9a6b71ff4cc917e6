//! The two ways to settle a whole part.

use super::outlook::Outlook;
use super::part::Part;
use crate::Pieces;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid, Spot, Way};
use crate::region::find::find;
use crate::region::sweep::{Limits, Sweep, fewest_uncovered};
use crate::region::{NoTiling, Region};

/// Settles `part` along its `sweep`, by looking for a cover that beats the present one. If that
/// would pass the `limits`, fewer gaps may not: so it then raises the bound, three at a time.
pub(super) fn by_sweep(
    board: &Board,
    part: &mut Part,
    sweep: &Sweep,
    outlook: &Outlook,
    laid: &mut Laid,
    limits: &mut Limits,
) {
    let better = part.gaps(laid).count() - 3;
    let mut allowed = better;
    while !part.is_settled(laid) {
        let is_hopeless = |rank, frontier, skips: u32| {
            outlook.exceeds(rank, frontier, allowed as i64 - i64::from(skips))
        };
        match fewest_uncovered(sweep, is_hopeless, limits) {
            Ok(Some(pieces)) => {
                replace(board, part, laid, pieces);
                part.bound = part.gaps(laid).count();
            }
            Ok(None) => part.raise_bound(allowed + 1),
            Err(_) if allowed > part.bound => {}
            Err(_) => return,
        }
        allowed = part.bound;
        if allowed == better {
            // That is the sweep which passed the limits.
            return;
        }
    }
}

/// About how many steps [`by_sweep`] takes if there are many gaps to spare, as measured. An L
/// leaves any cells of the frontier covered. With straight pieces they come in pairs, of which the
/// farther is not covered without the nearer.
pub(super) fn steps_to_sweep(board: &Board, sweep: &Sweep) -> u64 {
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
