//! A tromino through serde: its three cells, checked on the way in.

use super::{Cell, Tromino};

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub(super) struct SavedTromino([Cell; 3]);

impl From<Tromino> for SavedTromino {
    fn from(tromino: Tromino) -> Self {
        Self(tromino.cells())
    }
}

impl TryFrom<SavedTromino> for Tromino {
    type Error = &'static str;

    fn try_from(SavedTromino(cells): SavedTromino) -> Result<Self, Self::Error> {
        Self::from_cells(cells).ok_or("a tromino must be three joined cells")
    }
}
