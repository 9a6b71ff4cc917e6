//! Regions as lists of patches: single cells, or whole pieces if there has to be a tiling.
//!
//! A region shrinks by losing patches, so one that is made of pieces keeps its tiling.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use proptest::prelude::{Strategy, any};

use super::cut::{Size, stretches};
use crate::lcg::Lcg;
use crate::region::Region;
use crate::{Cell, Pieces, Tromino};

/// The chances, in hundredths, of leaving a cell out. Each region draws one.
const SPARSENESS: [usize; 6] = [0, 2, 5, 10, 20, 40];

/// Regions in a rectangle of so many rows and columns, from solid ones to ones that fall apart.
///
/// Half of them are trimmed to an area that is a multiple of three, so that it takes more than
/// counting to tell whether they have a tiling. A region shrinks to a smaller rectangle, then to
/// fewer cells.
///
/// ```
/// use farm_tiling::{Pieces, strategies::regions};
///
/// proptest::proptest!(|(region in regions(1..=6, 1..=6))| {
///     if let Ok(tiling) = region.tile(Pieces::All) {
///         assert_eq!(3 * tiling.trominoes().len(), region.area());
///     }
/// });
/// ```
///
/// # Panics
///
/// If a range is empty, or the largest rectangle has more than [`Region::MAX_CELLS`] cells.
pub fn regions(
    rows: RangeInclusive<u32>,
    cols: RangeInclusive<u32>,
) -> impl Strategy<Value = Region> + Clone {
    patchworks(rows, cols, |size, sparseness, rng| {
        let kept = size.cells().filter(|_| rng.below(100) >= sparseness);
        let mut patches = Vec::from_iter(kept.map(|cell| [cell]));
        for _ in 0..rng.below(2) * (patches.len() % 3) {
            patches.remove(rng.below(patches.len()));
        }
        patches
    })
}

/// As [`regions`], but each has a tiling by `pieces`, and keeps one as it shrinks.
///
/// ```
/// use farm_tiling::{Pieces, strategies::tileable_regions};
///
/// proptest::proptest!(|(region in tileable_regions(1..=9, 1..=9, Pieces::L))| {
///     assert!(region.tile(Pieces::L).is_ok());
/// });
/// ```
///
/// # Panics
///
/// As [`regions`].
pub fn tileable_regions(
    rows: RangeInclusive<u32>,
    cols: RangeInclusive<u32>,
    pieces: Pieces,
) -> impl Strategy<Value = Region> + Clone {
    patchworks(rows, cols, move |size, sparseness, rng| {
        let mut taken = vec![false; size.rows as usize * size.cols as usize];
        let place = |cell: Cell| (cell.row * size.cols + cell.col) as usize;
        let lay_on = |first: Cell| {
            let is_free =
                |&cell: &Cell| cell.row < size.rows && cell.col < size.cols && !taken[place(cell)];
            let all = pieces.shapes().iter().filter_map(|&shape| Tromino::new(first, shape));
            let fitting = all.map(Tromino::cells).filter(|cells| cells.iter().all(is_free));
            let cells = fitting.max_by_key(|_| rng.bits())?;
            (rng.below(100) >= sparseness).then(|| {
                cells.into_iter().for_each(|cell| taken[place(cell)] = true);
                cells
            })
        };
        size.cells().filter_map(lay_on).collect()
    })
}

#[derive(Clone, Debug)]
struct Patchwork<const N: usize> {
    size: Size,
    patches: Vec<[Cell; N]>,
}

/// The regions that `scatter` makes from a size and a sparseness.
fn patchworks<const N: usize>(
    rows: RangeInclusive<u32>,
    cols: RangeInclusive<u32>,
    scatter: impl Fn(Size, usize, &mut Lcg) -> Vec<[Cell; N]> + Clone,
) -> impl Strategy<Value = Region> + Clone {
    assert!(!rows.is_empty() && !cols.is_empty(), "expected sizes, found {rows:?} by {cols:?}");
    if let Err(too_large) = Region::rectangle(*rows.end(), *cols.end()) {
        panic!("{too_large}");
    }
    let least = Size::least(&rows, &cols);
    let source = (rows, cols, any::<u64>()).prop_map(move |(rows, cols, seed)| {
        let size = Size { rows, cols };
        let rng = &mut Lcg(seed);
        let sparseness = SPARSENESS[rng.below(SPARSENESS.len())];
        Patchwork { size, patches: scatter(size, sparseness, rng) }
    });
    greedy_shrink::shrinking(source, move |whole| smaller(Rc::new(whole), least)).prop_map(region)
}

fn smaller<const N: usize>(
    whole: Rc<Patchwork<N>>,
    least: Size,
) -> impl Iterator<Item = Patchwork<N>> {
    let Patchwork { size, ref patches } = *whole;
    let uncut = whole.clone();
    let smaller_rectangles = size.cuts(least).map(move |cut| {
        let moved = uncut.patches.iter().map(|patch| patch.map(|cell| cut.moves(cell)));
        let spared = moved.filter(|patch| !patch.contains(&None));
        let patches = spared.map(|patch| patch.map(Option::unwrap_or_default)).collect();
        Patchwork { size: size.after(&cut), patches }
    });
    // Many a property holds only for an area that is a multiple of three.
    let dropped = stretches(patches.len(), 3).chain(stretches(patches.len(), 1));
    smaller_rectangles.chain(dropped.map(move |stretch| {
        let patches = [&whole.patches[..stretch.start], &whole.patches[stretch.end..]].concat();
        Patchwork { size, patches }
    }))
}

fn region<const N: usize>(Patchwork { size, patches }: Patchwork<N>) -> Region {
    let full = Region::rectangle(size.rows, size.cols).expect("the bounds were checked");
    let blocked = full.clone().without(patches.into_iter().flatten());
    full.without(blocked.cells())
}
