//! Each method against the naive model, with limits that leave the work to that method.
//!
//! With no memory there is no beam search and no outline. With few steps, the local search and the
//! other bounds get almost none.

use farm_tiling::region::Region;
use farm_tiling::{Cell, Pieces};
use rand::{RngExt, SeedableRng};

use crate::PIECE_SETS;
use crate::support::{checked, fewest_uncovered, holed};

/// So many regions of this size, with from no holes to a third of the cells.
fn samples(count: u64, rows: u32, cols: u32) -> impl Iterator<Item = Region> {
    let chances = [0.0, 0.03, 0.06, 0.12, 0.18, 0.24, 0.33].into_iter().cycle();
    (0..count).zip(chances).map(move |(seed, chance)| holed(rows, cols, chance, seed))
}

/// The lower bound within these limits, which must be true.
fn bound(region: &Region, pieces: Pieces, steps: u64, memory: usize) -> usize {
    let (_, bound) = checked(&region.cover_most_within(pieces, steps, memory), region, pieces);
    assert!(bound <= fewest_uncovered(region, pieces), "{pieces} {region:?}");
    bound
}

fn by_colourings(region: &Region, pieces: Pieces) -> usize {
    region.cover_most_within(pieces, 0, 0).lower_bound()
}

#[test]
fn the_beam_search_drops_no_state_that_the_best_cover_needs() {
    let mut needed = 0;
    for pieces in PIECE_SETS {
        for region in samples(56, 24, 5) {
            let within = |memory| region.cover_most_within(pieces, 150_000, memory);
            let fewest = fewest_uncovered(&region, pieces);
            let found = checked(&within(1 << 20), &region, pieces);
            assert_eq!(found, (fewest, fewest), "{pieces} {region:?}");
            needed += usize::from(!within(0).is_best());
        }
    }
    assert!(needed >= 20, "{needed}");
}

/// These regions are larger than the window in which a core is found.
#[test]
fn cores_and_prices_give_a_true_bound_that_can_beat_the_colourings() {
    for pieces in PIECE_SETS {
        let raised = samples(42, 30, 5)
            .filter(|region| bound(region, pieces, 1 << 22, 0) > by_colourings(region, pieces));
        assert_ne!(raised.count(), 0, "{pieces}");
    }
}

#[test]
fn prices_are_feasible_long_before_they_converge() {
    for (region, rounds) in samples(100, 12, 6).zip(0..) {
        bound(&region, Pieces::I, 4000 * rounds, 0);
    }
}

/// Each row and column loses a few cells at both ends, which can also leave holes and several parts.
#[test]
fn an_outline_gives_a_true_bound_that_often_beats_the_colourings() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut raised = 0;
    for round in 0..200 {
        let cuts = [(); 14].map(|()| [1, 1, 3, 3].map(|most| rng.random_range(0..=most)));
        let hole = (round % 3 == 0).then(|| (rng.random_range(0..14), rng.random_range(0..7)));
        let region = Region::from_fn(14, 7, |Cell { row, col }| {
            let [left, right, ..] = cuts[row as usize];
            let [.., top, bottom] = cuts[col as usize];
            (left..7 - right).contains(&col) && (top..14 - bottom).contains(&row)
        });
        let region = region.unwrap().without(hole);
        // The memory holds an outline, but few states.
        let within = |memory| region.cover_most_within(Pieces::I, 1 << 18, memory).lower_bound();
        raised += usize::from(bound(&region, Pieces::I, 1 << 18, 4000) > within(0));
    }
    assert!(raised >= 10, "{raised}");
}
