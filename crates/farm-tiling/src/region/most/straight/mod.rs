//! What works with straight pieces only.
//!
//! The [outline] of a part says how many gaps it needs, by its best [dissection] into rectangles.
//! [Layers](layers) of pieces then follow that dissection, and mostly leave no more. Where holes
//! matter more than the outline does, [meetings] close the gaps and [prices] give the bound.

mod dissection;
mod layers;
pub(super) mod meetings;
mod outline;
pub(super) mod prices;
mod rectangles;

use self::dissection::Dissections;
use self::layers::Layers;
use self::outline::Outline;
use super::part::Part;
use crate::noise::Noise;
use crate::region::board::{Board, Laid};
use crate::region::sweep::Limits;

/// How many of the best dissections of a part are tried.
const TRIES: usize = 16;
/// An outline seldom asks for more than a gap in so many sides, and each hole may stand for one.
const SIDES_PER_GAP: usize = 4;

/// Raises the bound of each of `parts` to that of its outline, and tries to meet it.
pub(super) fn by_outlines(board: &Board, parts: &mut [Part], laid: &mut Laid, limits: &mut Limits) {
    let mut layers = Layers::new(board);
    let mut inside = board.array();
    let mut noise = Noise::default();
    for part in parts {
        let outline = Outline::of(board, &part.spots, &mut inside);
        let holes = outline.area() - part.spots.len();
        if holes * SIDES_PER_GAP > outline.sides.len() {
            continue;
        }
        let Some(dissections) = Dissections::new(&outline.sides, limits) else { continue };
        part.raise_bound(dissections.fewest_gaps().saturating_sub(holes));
        let mut spots = part.spots.clone();
        spots.sort_unstable();
        for _ in 0..TRIES {
            if part.is_settled(laid) || limits.steps == 0 {
                break;
            }
            let pieces = layers.cover(&spots, &dissections, &mut noise, &mut limits.steps);
            if part.spots.len() - 3 * pieces.len() < part.gaps(laid).count() {
                part.replace(board, laid, pieces);
            }
        }
    }
}
