//! The serde forms of regions and tilings. Reading one goes through the constructors' checks.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::frame::Frame;
use super::{Region, Tiling};
use crate::{Cell, Tromino};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Region", deny_unknown_fields)]
struct RegionForm {
    origin: Cell,
    rows: u32,
    cols: u32,
    blocked: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tiling", deny_unknown_fields)]
struct TilingForm<'a> {
    region: Region,
    trominoes: Cow<'a, [Tromino]>,
}

impl Serialize for Region {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Frame { origin, rows, cols } = self.frame;
        let blocked = self.frame.cells().filter(|&cell| !self.contains(cell)).collect();
        RegionForm { origin, rows, cols, blocked }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Region {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RegionForm { origin, rows, cols, blocked } = RegionForm::deserialize(deserializer)?;
        let frame = Frame::new(origin, rows.into(), cols.into()).map_err(Error::custom)?;
        Ok(Self::filling(frame).without(blocked))
    }
}

impl Serialize for Tiling {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        TilingForm { region: self.region(), trominoes: self.trominoes().into() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tiling {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let TilingForm { region, trominoes } = TilingForm::deserialize(deserializer)?;
        Self::new(&region, trominoes.into_owned()).map_err(Error::custom)
    }
}
