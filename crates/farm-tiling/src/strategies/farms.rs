//! Farms that reach the rare rules, and shrink although their bare fields must come in threes.
//!
//! The rare rules show where scarecrows stand in the way of the first crossings, while cells are
//! being passed on. How many are passed on depends on the bare fields earlier in the snake. So a
//! farm that has lost some fields is mended at both ends of its snake, in every way.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use proptest::prelude::{Strategy, any};

use super::cut::{Cut, Size, stretches};
use crate::Farm;
use crate::bits::set_bits;
use crate::farm::field::FieldCell;
use crate::farm::snake::snake;
use crate::lcg::Lcg;

/// Where a scarecrow is in nobody's way.
const CENTRE: FieldCell = FieldCell::new(2, 2);
/// The only scarecrow of the 2 × 2 farm for which the contest demands a fixed answer.
const SAMPLE_SCARECROW: FieldCell = FieldCell::new(2, 3);

/// Farms with so many rows and columns of fields.
///
/// Any number of fields may be bare. Scarecrows stand on every cell, and often where they decide
/// the order of the crossings or call for the look-ahead. If the bounds allow it, the contest's
/// 2 × 2 sample comes up about once in 32 farms.
///
/// A farm shrinks to fewer fields, then to fewer scarecrows, then to scarecrows in the centres of
/// their fields. The [module's page](super) has an example.
///
/// # Panics
///
/// If a range is empty, or not within 1 to [`Farm::MAX_SIDE`].
pub fn farms(
    rows: RangeInclusive<u32>,
    cols: RangeInclusive<u32>,
) -> impl Strategy<Value = Farm> + Clone {
    for sides in [&rows, &cols] {
        let most = Farm::MAX_SIDE;
        assert!(
            !sides.is_empty() && *sides.start() >= 1 && *sides.end() <= most,
            "expected a range of sides within 1..={most}, found {sides:?}"
        );
    }
    let least = Size::least(&rows, &cols);
    let sample_fits = rows.contains(&2) && cols.contains(&2);
    let source = (rows, cols, any::<u64>()).prop_map(move |(rows, cols, seed)| {
        let rng = &mut Lcg(seed);
        match rng.below(16) {
            0 if sample_fits => like_the_sample(rng),
            0..8 => scattered(rows, cols, rng),
            _ => obstructed(rows, cols, rng),
        }
    });
    greedy_shrink::shrinking(source, move |farm| smaller(Rc::new(farm), least))
}

/// The farms one step smaller than `farm`, the largest steps first, down to a single field.
///
/// [`farms`] shrinks by these steps. With them a farm from elsewhere can be shrunk too, or a large
/// one past its bounds.
///
/// ```
/// use farm_tiling::{Farm, strategies::smaller_farms};
///
/// let mut farm = Farm::new(30, 30, [])?;
/// while let Some(smaller) = smaller_farms(farm.clone()).find(|farm| farm.cols() >= 6) {
///     farm = smaller;
/// }
/// assert_eq!(farm, Farm::new(1, 6, [])?);
/// # Ok::<(), farm_tiling::FarmError>(())
/// ```
pub fn smaller_farms(farm: Farm) -> impl Iterator<Item = Farm> + use<> {
    smaller(Rc::new(farm), Size { rows: 1, cols: 1 })
}

/// Any number of bare fields, and scarecrows anywhere.
fn scattered(rows: u32, cols: u32, rng: &mut Lcg) -> Farm {
    let fields = (rows * cols) as usize;
    let mut bare_to_come = 3 * rng.below(fields / 3 + 1);
    let scarecrows = (1..=fields).rev().map(|to_come| {
        if rng.below(to_come) < bare_to_come {
            bare_to_come -= 1;
            return FieldCell::NOWHERE;
        }
        FieldCell::new(rng.below(5) as u32, rng.below(5) as u32)
    });
    Farm { rows, cols, scarecrows: scarecrows.collect() }
}

/// Scarecrows that face each other where the first crossings would go, while cells are passed on.
fn obstructed(rows: u32, cols: u32, rng: &mut Lcg) -> Farm {
    let fields = (rows * cols) as usize;
    let mut scarecrows = vec![FieldCell::NOWHERE; fields];
    let mut spare = 0;
    let mut facing = false;
    for (step, to_come) in snake(rows, cols).zip((1..=fields).rev()) {
        let bare = match spare {
            0 => to_come >= 3 && rng.below(4) > 0,
            _ => to_come == 3 - spare || !facing && rng.below(4) == 0,
        };
        spare = (spare + usize::from(bare)) % 3;
        if !bare {
            let fence = if facing { step.entry } else { step.exit };
            scarecrows[step.field] = fence.cell(rng.below(2) as u32, rng.below(2) as u32);
        }
        facing = !bare && !facing;
    }
    Farm { rows, cols, scarecrows }
}

/// The sample, or a farm that a careless test would take for it.
fn like_the_sample(rng: &mut Lcg) -> Farm {
    let others = [FieldCell::NOWHERE, CENTRE][rng.below(2)];
    Farm { rows: 2, cols: 2, scarecrows: [SAMPLE_SCARECROW, others, others, others].into() }
}

fn smaller(farm: Rc<Farm>, least: Size) -> impl Iterator<Item = Farm> {
    let whole = farm.clone();
    let cuts = Size { rows: farm.rows, cols: farm.cols }.cuts(least);
    let fewer_fields = cuts.flat_map(move |cut| mended(after(&whole, &cut)));
    let unguarded = moved_to(FieldCell::NOWHERE, 3, farm.clone());
    fewer_fields.chain(unguarded).chain(moved_to(CENTRE, 1, farm))
}

/// What `cut` leaves of `farm`. It may have no layout.
fn after(farm: &Farm, cut: &Cut) -> Farm {
    let size = Size { rows: farm.rows, cols: farm.cols };
    let kept = size.cells().zip(&farm.scarecrows).filter(|&(field, _)| cut.moves(field).is_some());
    let Size { rows, cols } = size.after(cut);
    Farm { rows, cols, scarecrows: kept.map(|(_, &scarecrow)| scarecrow).collect() }
}

/// Each farm with a layout that differs from `farm` only in which of its end fields are bare.
fn mended(farm: Farm) -> impl Iterator<Item = Farm> {
    let mut ends = Vec::from_iter(snake(farm.rows, farm.cols).map(|step| step.field));
    if ends.len() > 4 {
        ends.drain(2..ends.len() - 2);
    }
    (0..1_u32 << ends.len()).filter_map(move |toggled| {
        let mut farm = farm.clone();
        for end in set_bits(toggled) {
            let scarecrow = &mut farm.scarecrows[ends[end as usize]];
            *scarecrow = if *scarecrow == FieldCell::NOWHERE { CENTRE } else { FieldCell::NOWHERE };
        }
        farm.bare_fields().is_multiple_of(3).then_some(farm)
    })
}

/// `farm` with some of its scarecrows, a multiple of `unit`, moved to `place` in their fields.
fn moved_to(place: FieldCell, unit: usize, farm: Rc<Farm>) -> impl Iterator<Item = Farm> {
    let fields = snake(farm.rows, farm.cols).map(|step| step.field);
    let movable = |&field: &usize| ![place, FieldCell::NOWHERE].contains(&farm.scarecrows[field]);
    let fields = Vec::from_iter(fields.filter(movable));
    stretches(fields.len(), unit).map(move |stretch| {
        let mut farm = Farm::clone(&farm);
        fields[stretch].iter().for_each(|&field| farm.scarecrows[field] = place);
        farm
    })
}
