//! The serde forms of regions and tilings. Reading one goes through the constructors' checks.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::frame::{Frame, TooLarge};
use super::region::Region;
use super::tiling::{NotATiling, Tiling};
use crate::{Cell, Tromino};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Region", deny_unknown_fields)]
pub(super) struct SavedRegion {
    origin: Cell,
    rows: u32,
    cols: u32,
    blocked: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tiling", deny_unknown_fields)]
pub(super) struct SavedTiling {
    region: Region,
    trominoes: Vec<Tromino>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SavedRegionError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("a region must fit coordinates of 32 bits, and {rows} × {cols} from {origin} does not")]
    TooFar { origin: Cell, rows: u32, cols: u32 },
    #[error("expected a blocked cell within the {rows} × {cols} from {origin}, found {cell}")]
    Outside { cell: Cell, origin: Cell, rows: u32, cols: u32 },
}

impl From<Region> for SavedRegion {
    fn from(region: Region) -> Self {
        let Frame { origin, rows, cols } = region.frame;
        let blocked = region.frame.cells().filter(|&cell| !region.contains(cell)).collect();
        Self { origin, rows, cols, blocked }
    }
}

impl TryFrom<SavedRegion> for Region {
    type Error = SavedRegionError;

    fn try_from(saved: SavedRegion) -> Result<Self, SavedRegionError> {
        let SavedRegion { origin, rows, cols, blocked } = saved;
        // From (0, 0), only the size can be at fault.
        Frame::new(Cell::default(), rows.into(), cols.into())?;
        let frame = Frame::new(origin, rows.into(), cols.into())
            .map_err(|_| SavedRegionError::TooFar { origin, rows, cols })?;
        match blocked.iter().find(|&&cell| frame.index(cell).is_none()) {
            Some(&cell) => Err(SavedRegionError::Outside { cell, origin, rows, cols }),
            None => Ok(Self::filling(frame).without(blocked)),
        }
    }
}

impl From<Tiling> for SavedTiling {
    fn from(tiling: Tiling) -> Self {
        Self { region: tiling.region(), trominoes: tiling.trominoes }
    }
}

impl TryFrom<SavedTiling> for Tiling {
    type Error = NotATiling;

    fn try_from(saved: SavedTiling) -> Result<Self, NotATiling> {
        Self::new(&saved.region, saved.trominoes)
    }
}
