//! A finished layout.
//!
//! Only the crossings are stored, four bytes a field. They fix the cells that each field has to
//! cover itself, and so its sprinklers, and so the letters.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::farm::field::{CoverCache, Crossing, Fences, FieldCover, Side};
use crate::{Farm, Hole};

/// Sprinklers that water a whole farm, from [`Farm::layout`] or [`Farm::few_holes_layout`].
///
/// `Display` gives the judge's lettered grid, with no line feed after the last row. That is the
/// form to snapshot: it shows everything, and `farm_parse::plan` reads it back. It is written in
/// large pieces, so `writeln!(file, "{layout}")` needs no buffer.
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
    pub(super) farm: Farm,
    /// One for each field, in reading order. Both fields of a fence hold its crossing.
    pub(super) fences: Vec<Fences>,
    /// Has a cover for the inside of every field.
    pub(super) covers: CoverCache,
}

impl Layout {
    /// The farm that it waters.
    pub fn farm(&self) -> &Farm {
        &self.farm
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
    pub(in crate::farm) fn unfinished(farm: &Farm) -> Self {
        let fences = vec![Fences::default(); farm.scarecrows.len()];
        Self { farm: farm.clone(), fences, covers: CoverCache::default() }
    }

    /// Puts `crossing` on an inner fence of `field`.
    #[inline]
    pub(in crate::farm) fn set(&mut self, field: usize, side: Side, crossing: Crossing) {
        self.fences[field][side] = crossing;
        self.fences[self.farm.behind(field, side)][side.opposite()] = crossing;
    }

    /// Whether `field` can be covered round its scarecrow and its crossings.
    pub(in crate::farm) fn can_finish(&mut self, field: usize) -> bool {
        let inside = self.fences[field].inside(self.farm.scarecrows[field]);
        inside.is_some_and(|cells| self.covers.can_cover(cells))
    }

    /// The sprinklers wholly inside `field`.
    pub(super) fn cover(&self, field: usize) -> &FieldCover {
        let inside = self.fences[field].inside(self.farm.scarecrows[field]);
        inside.and_then(|cells| self.covers.of(cells)).expect("every field has been covered")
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
