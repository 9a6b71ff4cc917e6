//! A bound and a cover from the outline of a part, for straight pieces.
//!
//! The [polygon] round a part says how many gaps it needs, by its best [dissection] into rectangles.
//! [Layers](layers) of pieces then follow that dissection, and mostly leave no more. Each cell of a
//! hole counts as a gap of the polygon, so this helps only where holes are few.

mod dissection;
mod layers;
mod polygon;

use self::dissection::Dissections;
use self::layers::Layers;
use super::part::Part;
use crate::lcg::Lcg;
use crate::region::board::{Board, Laid};
use crate::region::budget::Budget;

/// How many of the best dissections of a part are tried. With one, some discs lose their proof.
const TRIES: usize = 16;
/// An outline seldom asks for more than a gap in so many sides, and each hole may stand for one.
const SIDES_PER_GAP: usize = 4;

/// Raises the bound of each of `parts` to that of its outline, and tries to meet it.
pub(super) fn by_outlines(
    board: &Board,
    parts: &mut [Part],
    laid: &mut Laid,
    budget: &mut Budget,
    memory: usize,
) {
    let mut layers = Layers::new(board);
    let mut inside = board.array();
    let mut rng = Lcg::default();
    for part in parts {
        let sides = polygon::around(board, &part.spots, &mut inside);
        let holes = polygon::area(&sides) - part.spots.len();
        if holes * SIDES_PER_GAP > sides.len() {
            continue;
        }
        let Some(dissections) = Dissections::new(&sides, budget, memory) else { continue };
        part.raise_bound(dissections.fewest_gaps().saturating_sub(holes));
        let mut spots = part.spots.clone();
        spots.sort_unstable();
        for _ in 0..TRIES {
            if part.is_settled(laid) || budget.is_spent() {
                break;
            }
            let pieces = layers.cover(&spots, &dissections, &mut rng, budget);
            if part.spots.len() - 3 * pieces.len() < part.gaps(laid).count() {
                part.replace(board, laid, pieces);
            }
        }
    }
}
