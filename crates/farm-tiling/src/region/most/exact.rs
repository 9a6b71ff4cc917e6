//! The two ways to settle a whole part.

use super::beam::{Beam, Outcome};
use super::part::Part;
use crate::Pieces;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid, Way};
use crate::region::budget::Budget;
use crate::region::find::find;
use crate::region::sweep::{Limits, Sweep};
use crate::region::{NoTiling, Region};

/// Narrow beams look for a good cover, before one that drops nothing tries to prove it best.
const WIDTHS: [usize; 4] = [1 << 7, 1 << 10, 1 << 13, usize::MAX];

/// Settles `part` with its `beam`, by looking for a cover that beats the present one. If that
/// would pass the `limits`, fewer gaps may not: so it then raises the bound, three at a time.
pub(super) fn by_sweep(
    board: &Board,
    part: &mut Part,
    beam: &Beam<'_>,
    laid: &mut Laid,
    limits: &mut Limits,
) {
    let mut try_for = |part: &mut Part, laid: &mut Laid, allowed, width| {
        let Some(Outcome { pieces, is_proof }) = beam.run(allowed, width, limits) else {
            return false;
        };
        let fewest = pieces.map_or(allowed + 1, |pieces| {
            part.replace(board, laid, pieces);
            part.gaps(laid).count()
        });
        if is_proof {
            part.raise_bound(fewest);
        }
        true
    };
    for width in WIDTHS {
        let better = part.gaps(laid).count() - 3;
        if !try_for(part, laid, better, width) {
            break;
        } else if part.is_settled(laid) {
            return;
        }
    }
    while part.bound + 3 < part.gaps(laid).count() && try_for(part, laid, part.bound, usize::MAX) {}
}

/// Roughly how many steps [`by_sweep`] takes if there are many gaps to spare. An L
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
    let mut budget = Budget::new(*steps);
    let found = find(&alone, &Parts::of(&alone), &mut budget);
    *steps = budget.left();
    match found {
        Ok(cover) => {
            let tiling = alone.tiling(&cover);
            let pieces = tiling.trominoes().iter().map(|piece| {
                (board.spot(piece.first().row, piece.first().col), Way::new(piece.shape(), 0))
            });
            part.replace(board, laid, pieces);
        }
        Err(NoTiling::Impossible(_)) => part.raise_bound(1),
        Err(NoTiling::GaveUp) => {}
    }
}
