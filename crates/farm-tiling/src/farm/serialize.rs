//! Farms and layouts through serde, checked on the way in.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::crossing::Candidates;
use super::field::{FieldCell, Side};
use super::{Farm, Hole, Layout, Sprinkler};
use crate::Cell;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Farm")]
struct FarmData {
    rows: u32,
    cols: u32,
    scarecrows: Vec<Cell>,
}

impl Serialize for Farm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let scarecrows = self.scarecrows().collect();
        FarmData { rows: self.rows, cols: self.cols, scarecrows }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Farm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let FarmData { rows, cols, scarecrows } = FarmData::deserialize(deserializer)?;
        Self::new(rows, cols, scarecrows).map_err(D::Error::custom)
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Layout")]
struct LayoutData {
    farm: Farm,
    sprinklers: Vec<Sprinkler>,
    holes: Vec<Hole>,
}

impl From<&Layout> for LayoutData {
    fn from(layout: &Layout) -> Self {
        let (sprinklers, holes) = (layout.sprinklers().collect(), layout.holes().collect());
        Self { farm: layout.farm.clone(), sprinklers, holes }
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        LayoutData::from(self).serialize(serializer)
    }
}

/// Takes what a `Layout` wrote. Layouts from elsewhere go into a [`Plan`](super::Plan).
impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let data = LayoutData::deserialize(deserializer)?;
        rebuild(&data).filter(|layout| LayoutData::from(layout) == data).ok_or_else(|| {
            D::Error::custom("these sprinklers and holes are not a `Layout` of this farm")
        })
    }
}

/// The layout that has the same crossings as `data`.
fn rebuild(LayoutData { farm, sprinklers, .. }: &LayoutData) -> Option<Layout> {
    let mut layout = Layout::unfinished(farm);
    for &Sprinkler { tromino, .. } in sprinklers {
        let [a, b, c] = tromino.cells().map(|cell| farm.field_of(cell));
        let (near, far) = (a?.min(b?).min(c?), a?.max(b?).max(c?));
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
