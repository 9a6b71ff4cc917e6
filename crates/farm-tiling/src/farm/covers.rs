//! The first cover of each set of cells, searched for once.
//!
//! A farm of any size asks about only a few hundred sets. They are searched for on demand, so a
//! small farm does not pay for a table.

use rustc_hash::FxHashMap;

use super::field::{Cells, Spot};
use crate::cover::{Cover, Grid, Stop};
use crate::{Pieces, Shape};

/// The sprinklers that lie wholly inside a field, in the order of their first cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FieldCover {
    /// Each piece is its first spot times eight, plus its shape.
    pieces: [u8; 8],
    len: u8,
}

impl FieldCover {
    pub(super) fn pieces(self) -> impl Iterator<Item = (Spot, Shape)> {
        self.pieces.into_iter().take(self.len.into()).map(Self::unpack)
    }

    fn unpack(piece: u8) -> (Spot, Shape) {
        (Spot(piece / 8), Shape::ALL[usize::from(piece % 8)])
    }

    fn push(&mut self, first: Spot, shape: Shape) {
        self.pieces[usize::from(self.len)] = first.0 * 8 + shape as u8;
        self.len += 1;
    }

    fn pop(&mut self) -> Option<(Spot, Shape)> {
        self.len = self.len.checked_sub(1)?;
        Some(Self::unpack(self.pieces[usize::from(self.len)]))
    }
}

/// Every set of cells that has been asked about, with its cover if it has one.
#[derive(Clone, Debug, Default)]
pub(super) struct Covers(FxHashMap<Cells, Option<FieldCover>>);

impl Covers {
    #[inline]
    pub(super) fn can_cover(&mut self, cells: Cells) -> bool {
        match self.0.get(&cells) {
            Some(known) => known.is_some(),
            None => self.search(cells),
        }
    }

    /// The cover of a set that [`Self::can_cover`] has accepted.
    pub(super) fn of(&self, cells: Cells) -> Option<FieldCover> {
        *self.0.get(&cells)?
    }

    #[cold]
    fn search(&mut self, cells: Cells) -> bool {
        let field = PartlyCovered { free: cells, laid: FieldCover::default() };
        let (mut search, mut unlimited) = (Cover::new(field, Pieces::All), u64::MAX);
        let found = search.run(&mut unlimited) == Stop::Covered;
        self.0.insert(cells, found.then_some(search.grid.laid));
        found
    }
}

struct PartlyCovered {
    free: Cells,
    laid: FieldCover,
}

impl Grid for PartlyCovered {
    fn first_uncovered(&self, _from: usize) -> Option<usize> {
        self.free.first().map(Spot::index)
    }

    fn place(&mut self, at: usize, shape: Shape) -> bool {
        let first = Spot(at as u8);
        let piece = Cells::tromino(first, shape);
        // A pocket in the bottom row would otherwise be found last, under every cover of the rest.
        let fits = self.free.contains(piece) && !(self.free - piece).has_pocket();
        if fits {
            self.free = self.free - piece;
            self.laid.push(first, shape);
        }
        fits
    }

    fn take_back(&mut self) -> Option<(usize, Shape)> {
        let (first, shape) = self.laid.pop()?;
        self.free = self.free | Cells::tromino(first, shape);
        Some((first.index(), shape))
    }
}
