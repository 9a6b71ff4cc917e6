//! Cells that pieces can join, with the bounds that their area and their colourings give.
//!
//! Each part is a problem of its own. These are finer than connected parts, which makes their
//! bounds add up to more: a cell on which nothing fits is a part by itself, and with straight
//! pieces so is each row of a corridor two cells high.

use alloc::vec::Vec;

use crate::Pieces;
use crate::region::Pattern;
use crate::region::board::flood::flood;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Laid, Spot, Way};

#[derive(Debug)]
pub(super) struct Part {
    /// By distance from the first, which is the *root*.
    pub(super) spots: Vec<Spot>,
    /// No cover of the part has fewer gaps.
    pub(super) bound: usize,
    /// The gaps of its cores.
    core_gaps: usize,
}

impl Part {
    /// With them comes the *depth* of each spot: one more than its distance from its root.
    pub(super) fn all(board: &Board) -> (Vec<Self>, Vec<u32>) {
        let parts = Parts::joined_by(board, |spot| partners(board, spot));
        let all = Vec::from_iter(parts.iter().map(|spots| {
            let mut part = Self { spots: spots.to_vec(), bound: 0, core_gaps: 0 };
            part.raise_bound(gaps_by_colour(board, spots));
            part
        }));
        (all, parts.depth)
    }

    pub(super) fn move_root(&mut self, board: &Board, root: Spot, depth: &mut [u32]) {
        self.spots.drain(..).for_each(|spot| depth[spot] = 0);
        flood([root], |spot| partners(board, spot), usize::MAX, depth, &mut self.spots);
    }

    pub(super) fn gaps(&self, laid: &Laid) -> impl Iterator<Item = Spot> {
        self.spots.iter().copied().filter(|&spot| laid[spot].is_none())
    }

    /// Makes `pieces` its cover.
    pub(super) fn replace(
        &self,
        board: &Board,
        laid: &mut Laid,
        pieces: impl IntoIterator<Item = (Spot, Way)>,
    ) {
        self.spots.iter().for_each(|&spot| laid[spot] = None);
        pieces.into_iter().for_each(|(spot, way)| board.lay(laid, spot, way));
    }

    pub(super) fn is_settled(&self, laid: &Laid) -> bool {
        self.gaps(laid).count() == self.bound
    }

    /// Takes in that there are at least so many `gaps`, and that the rest is a multiple of 3.
    pub(super) fn raise_bound(&mut self, gaps: usize) {
        self.bound = self.bound.max(gaps + (self.spots.len() - gaps) % 3);
    }

    /// Takes in that its cores need one more gap.
    pub(super) fn add_core_gap(&mut self) {
        self.core_gaps += 1;
        self.raise_bound(self.core_gaps);
    }
}

/// The neighbours that share some piece with `spot`.
fn partners(board: &Board, spot: Spot) -> impl Iterator<Item = Spot> {
    let pieces = move || board.ways(spot).map(move |way| board.piece(spot, way));
    board.neighbours(spot).filter(move |other| pieces().any(|piece| piece.contains(other)))
}

fn gaps_by_colour(board: &Board, part: &[Spot]) -> usize {
    let counts = |pattern| board.colour_counts(part, pattern);
    match board.pieces {
        Pieces::All => 0,
        // Each piece covers every colour once, so the rarest colour limits the pieces.
        Pieces::I => {
            let [[a, b, c, _], [d, e, f, _]] = [Pattern::Falling, Pattern::Rising].map(counts);
            part.len() - 3 * [a, b, c, d, e, f].into_iter().fold(part.len(), usize::min)
        }
        // Each cell of the commonest colour is a gap, or has a piece to itself:
        // coloured ≤ gaps + (area − gaps) / 3.
        Pieces::L => {
            let coloured = counts(Pattern::Lattice).into_iter().fold(0, usize::max);
            (3 * coloured).saturating_sub(part.len()).div_ceil(2)
        }
    }
}
