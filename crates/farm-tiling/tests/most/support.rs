//! Regions to cover, and the check of a covering.

use farm_tiling::region::{Covering, Region, Tiling};
use farm_tiling::{Cell, Pieces};
use naive_models::region::{Kinds, cells};
use rand::{RngExt, SeedableRng};

pub(crate) fn rectangle(rows: u32, cols: u32) -> Region {
    Region::rectangle(rows, cols).unwrap()
}

/// The cells of a square that `within` accepts, given twice their distances from its middle lines.
pub(crate) fn centred(side: u32, within: impl Fn(u32, u32) -> bool) -> Region {
    let off = |line: u32| (2 * line + 1).abs_diff(side);
    Region::from_fn(side, side, |Cell { row, col }| within(off(row), off(col))).unwrap()
}

pub(crate) fn aztec_diamond(order: u32) -> Region {
    centred(2 * order, |row, col| row + col <= 2 * order)
}

pub(crate) fn holed(rows: u32, cols: u32, chance: f64, seed: u64) -> Region {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    Region::from_fn(rows, cols, |_| !rng.random_bool(chance)).unwrap()
}

/// What the naive model says.
pub(crate) fn fewest_uncovered(region: &Region, pieces: Pieces) -> usize {
    let kinds = Kinds { straight: pieces != Pieces::L, bent: pieces != Pieces::I };
    naive_models::covering::fewest_uncovered(&cells(&region.to_string()), kinds)
}

/// The uncovered cells and the lower bound of a `covering`, which must be one of `region`.
#[track_caller]
pub(crate) fn checked(covering: &Covering, region: &Region, pieces: Pieces) -> (usize, usize) {
    let covered = region.clone().without(covering.uncovered().iter().copied());
    assert!(Tiling::new(&covered, covering.trominoes().to_vec()).as_ref() == Ok(covering.tiling()));
    assert!(covering.trominoes().iter().all(|piece| pieces.shapes().contains(&piece.shape())));
    assert!(&covering.region() == region && covering.uncovered().is_sorted());
    (covering.uncovered().len(), covering.lower_bound())
}

/// The fewest uncovered cells, which must have been proved so.
#[track_caller]
pub(crate) fn proved(region: &Region, pieces: Pieces) -> usize {
    let (uncovered, bound) = checked(&region.cover_most(pieces), region, pieces);
    assert_eq!(uncovered, bound, "{} × {} by {pieces}", region.rows(), region.cols());
    uncovered
}
