//! One 5 × 5 field: its cells, the sprinklers that cross its fences or lie inside, and its text.

mod cells;
mod cover_cache;
mod crossing;
mod fences;
mod glyph;
mod side;

pub(crate) use cells::{CellSet, FieldCell, SIDE, STRIDE};
pub(crate) use cover_cache::{CoverCache, FieldCover};
pub(crate) use crossing::{Candidates, Crossing};
pub(crate) use fences::Fences;
pub(crate) use glyph::{DRY, Glyph};
pub(crate) use side::Side;
