//! A finished layout.
//!
//! Only the crossings are stored, four bytes a field. They fix the cells that each field has to
//! cover itself, and so its sprinklers, and so the letters.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::covers::{Covers, FieldCover};
use super::crossing::{Crossing, Fences};
use super::field::{SIDE, Side};
use super::lettering::Lettering;
use super::{Farm, Hole};
use crate::Tromino;

/// Sprinklers that water a whole farm, from [`Farm::layout`] or [`Farm::few_holes_layout`].
///
/// `Display` gives the judge's lettered grid, with no line feed after the last row. It is written
/// in large pieces, so `writeln!(file, "{layout}")` needs no buffer.
///
/// ```
/// use farm_tiling::{Cell, Farm};
///
/// let layout = Farm::new(1, 1, [Cell::new(2, 2)])?.layout();
/// assert_eq!(layout.to_string().lines().next(), Some("aaaba"));
///
/// let first = layout.sprinklers().next().unwrap();
/// assert_eq!(first.letter, 'a');
/// assert_eq!(first.tromino.cells(), [0, 1, 2].map(|col| Cell::new(0, col)));
/// # Ok::<(), farm_tiling::FarmError>(())
/// ```
#[derive(Clone)]
pub struct Layout {
    pub(super) farm: Farm,
    /// One for each field, in reading order. Both fields of a fence hold its crossing.
    pub(super) fences: Vec<Fences>,
    /// Has a cover for the inside of every field.
    pub(super) covers: Covers,
}

/// Three cells that are watered together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sprinkler {
    /// The cells.
    #[cfg_attr(feature = "serde", serde(rename = "cells"))]
    pub tromino: Tromino,
    /// The letter that stands for it in the text.
    pub letter: char,
}

impl Layout {
    /// The farm that it waters.
    pub fn farm(&self) -> &Farm {
        &self.farm
    }

    /// Every sprinkler, in the order of their first cells.
    pub fn sprinklers(&self) -> impl Iterator<Item = Sprinkler> {
        let mut lettering = Lettering::new(self);
        let cols = self.farm.cols as usize;
        (0..self.farm.rows as usize).flat_map(move |row| {
            let mut by_first_row = [const { Vec::new() }; SIDE as usize];
            lettering.next_band(|col, glyph| {
                for tromino in self.trominoes(row * cols + col) {
                    let mut cells = tromino.cells().into_iter();
                    let inside = cells.find(|cell| (cell.col / SIDE) as usize == col);
                    let letter = glyph.letter(inside.expect("it has a cell in its field"));
                    let starting = &mut by_first_row[(tromino.first().row % SIDE) as usize];
                    starting.push(Sprinkler { tromino, letter });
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
                Some(side.cell(crossing.position(), 0).cell(self.farm.origin(field)))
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
        Self { farm: farm.clone(), fences, covers: Covers::default() }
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
    pub(super) fn cover(&self, field: usize) -> FieldCover {
        let inside = self.fences[field].inside(self.farm.scarecrows[field]);
        inside.and_then(|cells| self.covers.of(cells)).expect("every field has been covered")
    }

    /// The sprinklers inside `field`, and those that leave it to the east and south.
    fn trominoes(&self, field: usize) -> impl Iterator<Item = Tromino> {
        let (origin, fences) = (self.farm.origin(field), self.fences[field]);
        let inside = self.cover(field).pieces();
        let inside = inside.map(move |(first, shape)| Tromino::on_grid(first.cell(origin), shape));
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

impl core::hash::Hash for Layout {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        (&self.farm, &self.fences).hash(state);
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout(\n{self}\n)")
    }
}
