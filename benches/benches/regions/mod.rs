//! What the benches of regions share: the regions, and the `dlx` crate as the alternative.

use std::collections::BTreeSet;
use std::hint::black_box;

use dlx::choose::{mrv_chooser, no_tiebreak, prefer_any};
use farm_tiling::region::Region;
use naive_models::region::{self as model, Kinds};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) const BOTH_KINDS: Kinds = Kinds { straight: true, bent: true };

pub(crate) fn rectangle(rows: u32, cols: u32) -> Region {
    Region::rectangle(rows, cols).unwrap()
}

/// A square with exactly `blocked` random cells blocked. The seeds used here give solvable ones.
pub(crate) fn square(side: u32, blocked: usize, seed: u64) -> Region {
    let (mut rng, mut cells) = (ChaCha8Rng::seed_from_u64(seed), BTreeSet::new());
    while cells.len() < blocked {
        cells.insert((rng.random_range(0..side), rng.random_range(0..side)));
    }
    rectangle(side, side).without(cells)
}

/// Counts tilings by all pieces with `dlx`, up to `limit`, and may read out the pieces of each.
/// Working out where pieces fit is not timed.
pub(crate) fn dlx_counter(
    region: &Region,
    limit: usize,
    read_each: bool,
) -> impl Fn() -> usize + use<> {
    let cells = model::cells(&region.to_string());
    let items: Vec<_> = cells.iter().copied().collect();
    let item = |cell| items.binary_search(&cell).unwrap() as u64;
    let pieces = model::pieces(&cells, BOTH_KINDS);
    let options: Vec<_> = pieces.into_iter().map(|piece| piece.map(item).to_vec()).collect();
    move || {
        let mut problem = dlx::x::make_problem(cells.len() as u64, 0, &options, dlx::OptOrder::Seq);
        let mut solver = dlx::Solver::new(&mut problem);
        let mut chooser = mrv_chooser(prefer_any(), no_tiebreak());
        let mut found = 0;
        while found < limit && solver.next_solution(&mut chooser) {
            found += 1;
            black_box(read_each.then(|| solver.fmt_solution()));
        }
        found
    }
}
