//! Farms and layouts through serde, checked on the way in.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::field::{Candidates, FieldCell, Side};
use crate::{Cell, Farm, FarmError, Hole, Layout, Sprinkler};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Farm")]
pub(super) struct SavedFarm {
    rows: u32,
    cols: u32,
    scarecrows: Vec<Cell>,
}

impl From<Farm> for SavedFarm {
    fn from(farm: Farm) -> Self {
        Self { rows: farm.rows, cols: farm.cols, scarecrows: farm.scarecrows().collect() }
    }
}

impl TryFrom<SavedFarm> for Farm {
    type Error = FarmError;

    fn try_from(saved: SavedFarm) -> Result<Self, FarmError> {
        Self::new(saved.rows, saved.cols, saved.scarecrows)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Layout")]
pub(super) struct SavedLayout {
    farm: Farm,
    sprinklers: Vec<Sprinkler>,
    holes: Vec<Hole>,
}

impl From<Layout> for SavedLayout {
    fn from(layout: Layout) -> Self {
        Self {
            farm: layout.farm().clone(),
            sprinklers: layout.sprinklers().collect(),
            holes: layout.holes().collect(),
        }
    }
}

/// Takes what a `Layout` wrote. Layouts from elsewhere go into a [`Plan`](crate::Plan).
impl TryFrom<SavedLayout> for Layout {
    type Error = &'static str;

    fn try_from(SavedLayout { farm, sprinklers, holes }: SavedLayout) -> Result<Self, Self::Error> {
        with_crossings_of(&farm, &sprinklers)
            .filter(|layout| layout.sprinklers().eq(sprinklers) && layout.holes().eq(holes))
            .ok_or("these sprinklers and holes are not a `Layout` of this farm")
    }
}

/// The layout whose crossings are those among `sprinklers`.
fn with_crossings_of(farm: &Farm, sprinklers: &[Sprinkler]) -> Option<Layout> {
    let mut layout = Layout::unfinished(farm);
    for &Sprinkler { tromino, .. } in sprinklers {
        let [a, b, c] = tromino.cells().map(|cell| farm.field_of(cell));
        let near = a?.min(b?).min(c?);
        let far = a?.max(b?).max(c?);
        if near != far {
            let side = if far == farm.behind(near, Side::South) { Side::South } else { Side::East };
            let all = |share| Candidates::new(side, share, FieldCell::NOWHERE, FieldCell::NOWHERE);
            let crossing = (all(1).chain(all(2)))
                .find(|crossing| crossing.tromino(side, farm.origin(near)) == Some(tromino))?;
            layout.set(near, side, crossing);
        }
    }
    (0..farm.scarecrows.len()).all(|field| layout.can_finish(field)).then_some(layout)
}
