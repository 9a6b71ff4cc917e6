//! A covering through serde. Its pieces are checked on the way in; its bound is taken on trust.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::covering::Covering;
use crate::Tromino;
use crate::region::{Region, Tiling};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Covering", deny_unknown_fields)]
pub(super) struct SavedCovering {
    region: Region,
    trominoes: Vec<Tromino>,
    lower_bound: usize,
}

impl From<Covering> for SavedCovering {
    fn from(covering: Covering) -> Self {
        Self {
            region: covering.region(),
            trominoes: covering.trominoes().into(),
            lower_bound: covering.lower_bound,
        }
    }
}

impl TryFrom<SavedCovering> for Covering {
    type Error = String;

    fn try_from(saved: SavedCovering) -> Result<Self, String> {
        let SavedCovering { region, trominoes, lower_bound } = saved;
        let left = region.clone().without(trominoes.iter().flat_map(|piece| piece.cells()));
        let tiling = Tiling::new(&region.without(left.cells()), trominoes);
        let tiling = tiling.map_err(|fault| fault.to_string())?;
        let uncovered = Vec::from_iter(left.cells());
        if lower_bound > uncovered.len() {
            let most = uncovered.len();
            return Err(format!("expected a lower bound of at most {most}, found {lower_bound}"));
        }
        Ok(Self { tiling, uncovered, lower_bound })
    }
}
