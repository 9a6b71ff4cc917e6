//! Laying out a farm.
//!
//! [`canonical`] and [`few_holes`] choose the crossings, which are all that a [`Layout`] stores:
//! four bytes a field. They fix the cells that each field has to cover itself, and so its
//! sprinklers, and so the letters, which [`lettering`] works out when they are asked for.

mod canonical;
mod few_holes;
mod lettering;

use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

pub(super) use self::lettering::Lettering;
use crate::farm::field::{CoverCache, Crossing, Fences, FieldCell, FieldCover, SIDE, Side};
use crate::{Farm, Hole, Tromino};

/// Three cells that are watered together. [`Layout::sprinklers`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sprinkler {
    /// The cells.
    #[cfg_attr(feature = "serde", serde(rename = "cells"))]
    pub tromino: Tromino,
    /// The letter that stands for it in the text.
    pub letter: char,
}

/// Sprinklers that water a whole farm, from [`Farm::layout`] or [`Farm::few_holes_layout`].
///
/// `Display` gives the lettered grid in the judge's format, with no line feed after the last row.
/// That is the form to snapshot: it shows everything, and `farm_parse::plan` reads it back. It is
/// written in large pieces, so `writeln!(file, "{layout}")` needs no buffer.
///
/// ```
/// use farm_tiling::{Cell, Farm};
///
/// let layout = Farm::new(1, 1, [Cell::new(2, 2)])?.layout();
/// assert_eq!(layout.to_string().lines().next(), Some("aaaba"));
/// assert_eq!(layout.hole_count(), 0);
/// # Ok::<(), farm_tiling::FarmError>(())
/// ```
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::farm::serialize::SavedLayout"))]
#[cfg_attr(feature = "serde", serde(into = "crate::farm::serialize::SavedLayout"))]
pub struct Layout {
    farm: Farm,
    /// One for each field, in reading order. Both fields of a fence hold its crossing.
    fences: Vec<Fences>,
    /// Has a cover for the inside of every field.
    covers: CoverCache,
}

impl Layout {
    /// The farm that it waters.
    pub fn farm(&self) -> &Farm {
        &self.farm
    }

    /// Every sprinkler, in the order of their first cells.
    ///
    /// ```
    /// let layout = farm_tiling::Farm::new(1, 3, [])?.layout();
    /// let first = layout.sprinklers().next().unwrap();
    /// assert_eq!(first.letter, 'a');
    /// assert_eq!(first.tromino.to_string(), "(0, 0) (0, 1) (0, 2)");
    /// # Ok::<(), farm_tiling::FarmError>(())
    /// ```
    pub fn sprinklers(&self) -> impl Iterator<Item = Sprinkler> {
        let mut lettering = Lettering::new(self);
        let cols = self.farm.cols as usize;
        (0..self.farm.rows as usize).flat_map(move |row| {
            let mut by_first_row = [const { Vec::new() }; SIDE as usize];
            lettering.next_band(|col, glyph| {
                for tromino in self.trominoes(row * cols + col) {
                    let mut cells = tromino.cells().into_iter();
                    let inside = cells.find(|cell| (cell.col / SIDE) as usize == col);
                    let inside = FieldCell::of(inside.expect("it has a cell in its field"));
                    let starting = &mut by_first_row[(tromino.first().row % SIDE) as usize];
                    starting.push(Sprinkler { tromino, letter: glyph.at(inside).into() });
                }
            });
            // Only crossings can be out of place, and not by far.
            by_first_row.iter_mut().for_each(|sprinklers| sprinklers.sort());
            by_first_row.into_iter().flatten()
        })
    }

    /// Every hole, field by field in reading order. Each is used by one sprinkler.
    pub fn holes(&self) -> impl Iterator<Item = Hole> {
        self.fences.iter().enumerate().flat_map(move |(field, fences)| {
            let beside = |side: Side| {
                let crossing = Some(fences[side]).filter(|crossing| crossing.exists())?;
                Some(side.cell(crossing.position(), 0).on_farm(self.farm.origin(field)))
            };
            let east = beside(Side::East).map(Hole::RightOf);
            east.into_iter().chain(beside(Side::South).map(Hole::Below))
        })
    }

    /// How many holes it drills. Compare with [`Farm::hole_bound`] and [`Farm::hole_allowance`].
    pub fn hole_count(&self) -> usize {
        let ends = self.fences.iter().flat_map(|fences| fences.0);
        ends.filter(|crossing| crossing.exists()).count() / 2
    }

    /// The start of a layout: no crossings, and no covers yet.
    pub(super) fn unfinished(farm: &Farm) -> Self {
        let fences = vec![Fences::default(); farm.scarecrows.len()];
        Self { farm: farm.clone(), fences, covers: CoverCache::default() }
    }

    /// Puts `crossing` on an inner fence of `field`.
    #[inline]
    pub(super) fn set(&mut self, field: usize, side: Side, crossing: Crossing) {
        self.fences[field][side] = crossing;
        self.fences[self.farm.behind(field, side)][side.opposite()] = crossing;
    }

    /// Whether `field` can be covered round its scarecrow and its crossings.
    pub(super) fn can_finish(&mut self, field: usize) -> bool {
        let inside = self.fences[field].inside(self.farm.scarecrows[field]);
        inside.is_some_and(|cells| self.covers.can_cover(cells))
    }

    /// The sprinklers wholly inside `field`.
    fn cover(&self, field: usize) -> &FieldCover {
        let inside = self.fences[field].inside(self.farm.scarecrows[field]);
        inside.and_then(|cells| self.covers.of(cells)).expect("every field has been covered")
    }

    /// The sprinklers inside `field`, and those that leave it to the east and south.
    fn trominoes(&self, field: usize) -> impl Iterator<Item = Tromino> {
        let origin = self.farm.origin(field);
        let fences = self.fences[field];
        let inside = (self.cover(field).iter())
            .map(move |&(first, shape)| Tromino::on_grid(first.on_farm(origin), shape));
        let leaving = [Side::East, Side::South].into_iter();
        inside.chain(leaving.filter_map(move |side| fences[side].tromino(side, origin)))
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.farm == other.farm && self.fences == other.fences
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.farm, &self.fences).hash(state);
    }
}
