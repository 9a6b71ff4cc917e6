//! The first cover of each set of cells, searched for once.
//!
//! A farm of any size asks about only a few hundred sets. They are searched for on demand, so a
//! small farm does not pay for a table.

use arrayvec::ArrayVec;

use super::cells::{CellSet, FieldCell};
use crate::cover::{Cover, Grid, Stop};
use crate::hash::HashMap;
use crate::{Pieces, Shape};

/// The sprinklers that lie wholly inside a field, each by its first cell, in reading order.
pub(crate) type FieldCover = ArrayVec<(FieldCell, Shape), 8>;

/// Every set of cells that has been asked about, with its cover if it has one.
#[derive(Clone, Debug, Default)]
pub(crate) struct CoverCache(HashMap<CellSet, Option<FieldCover>>);

impl CoverCache {
    #[inline]
    pub(crate) fn can_cover(&mut self, cells: CellSet) -> bool {
        match self.0.get(&cells) {
            Some(known) => known.is_some(),
            None => self.search(cells),
        }
    }

    /// The cover of a set that [`Self::can_cover`] has accepted.
    pub(crate) fn of(&self, cells: CellSet) -> Option<&FieldCover> {
        self.0.get(&cells)?.as_ref()
    }

    #[cold]
    fn search(&mut self, cells: CellSet) -> bool {
        let field = PartlyCovered { free: cells, pieces: FieldCover::new() };
        let mut search = Cover::new(field, Pieces::All);
        let mut unlimited = u64::MAX;
        let covered = search.run(&mut unlimited) == Stop::Covered;
        self.0.insert(cells, covered.then_some(search.grid.pieces));
        covered
    }
}

struct PartlyCovered {
    free: CellSet,
    pieces: FieldCover,
}

impl Grid for PartlyCovered {
    fn first_uncovered(&self, _from: usize) -> Option<usize> {
        self.free.iter().next().map(FieldCell::index)
    }

    fn place(&mut self, at: usize, shape: Shape) -> bool {
        let first = FieldCell(at as u8);
        let piece = CellSet::tromino(first, shape);
        // A pocket in the bottom row would otherwise be found last, under every cover of the rest.
        let fits = self.free.contains(piece) && !(self.free - piece).has_pocket();
        if fits {
            self.free = self.free - piece;
            self.pieces.push((first, shape));
        }
        fits
    }

    fn take_back(&mut self) -> Option<(usize, Shape)> {
        let (first, shape) = self.pieces.pop()?;
        self.free = self.free | CellSet::tromino(first, shape);
        Some((first.index(), shape))
    }
}
