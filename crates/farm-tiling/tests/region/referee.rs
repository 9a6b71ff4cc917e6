//! Checks the finder's answers by the naive model alone. A reason must be true as it is stated.

use std::collections::BTreeSet;

use farm_tiling::region::{NoTiling, Pattern, Reason, Region, Tiling};
use farm_tiling::{Cell, Pieces};
use naive_models::region::{self as model, Piece};

use crate::support::{assert_valid, kinds};

/// Fails unless `answer` is a tiling of `region` or a true reason why it has none.
///
/// The model repeats a search only in a pocket, or in a part that is narrow.
#[track_caller]
pub(crate) fn assert_right(answer: &Result<Tiling, NoTiling>, region: &Region, pieces: Pieces) {
    match *answer {
        Ok(ref tiling) => assert_valid(tiling, region, pieces),
        Err(NoTiling::Impossible(reason)) => {
            assert!(holds(reason, region, pieces), "{pieces:?}: {reason}{region:?}");
        }
        Err(NoTiling::GaveUp) => panic!("{pieces:?}: gave up{region:?}"),
    }
}

fn holds(reason: Reason, region: &Region, pieces: Pieces) -> bool {
    let place = |cell: Cell| (i64::from(cell.row), i64::from(cell.col));
    let cells = region.cells().map(place).collect();
    let part = |cell| model::part(&cells, place(cell));
    let all = model::pieces(&cells, kinds(pieces));
    match reason {
        Reason::Area { cell, area } => part(cell).len() == area && area % 3 != 0,
        Reason::NothingFits { cell } => {
            region.contains(cell) && !all.as_flattened().contains(&place(cell))
        }
        Reason::Colouring { cell, pattern, coloured, area } => {
            let is_coloured = |other: &&model::Cell| alike(pattern, place(cell), **other);
            all.iter().all(|piece| piece.iter().filter(is_coloured).count() <= 1)
                && part(cell).iter().filter(is_coloured).count() == coloured
                && part(cell).len() == area
                && 3 * coloured > area
        }
        Reason::Search { cell } => has_no_cover(&part(cell), place(cell), &all),
        other => panic!("a new kind of reason: {other}"),
    }
}

fn alike(pattern: Pattern, a: model::Cell, b: model::Cell) -> bool {
    let down = a.0 - b.0;
    let right = a.1 - b.1;
    match pattern {
        Pattern::Falling => (down - right) % 3 == 0,
        Pattern::Rising => (down + right) % 3 == 0,
        Pattern::Lattice => down % 2 == 0 && right % 2 == 0,
    }
}

fn has_no_cover(part: &BTreeSet<model::Cell>, centre: model::Cell, pieces: &[Piece]) -> bool {
    let distance = |cell: &model::Cell| (cell.0 - centre.0).abs() + (cell.1 - centre.1).abs();
    let is_wide = part.iter().any(|cell| (cell.1 - centre.1).abs() > 15);
    let radii = if is_wide { 1..=7 } else { i64::MAX..=i64::MAX };
    radii.into_iter().any(|radius| {
        let near = part.iter().copied().filter(|cell| distance(cell) <= radius).collect();
        !model::can_cover(&near, pieces)
    })
}
