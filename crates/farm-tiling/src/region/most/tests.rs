//! Each bound and the sweep on its own, where a whole search would hide a fault behind the others.

use alloc::string::ToString;
use alloc::vec::Vec;

use naive_models::covering::fewest_uncovered;
use naive_models::region::{Kinds, cells};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::beam::Beam;
use super::obstacles::Obstacles;
use super::part::Part;
use super::straight::by_outlines;
use super::straight::prices::Prices;
use crate::Pieces;
use crate::noise::Noise;
use crate::region::Region;
use crate::region::board::Board;
use crate::region::sweep::{Limits, Planner};
use crate::strategies::regions;

const AMPLE: Limits = Limits { steps: 1 << 30, memory: 1 << 30 };

/// The fewest gaps by a sweep alone, if they are no more than `allowed`.
fn swept(board: &Board, prices: Option<&Prices>, allowed: usize) -> Option<usize> {
    let spots = Vec::from_iter(board.spots());
    if spots.is_empty() {
        return Some(0);
    }
    let sweep = &Planner::new(board).within(&spots, usize::MAX).unwrap();
    let beam = Beam::new(board, sweep, &Obstacles::new(board), prices);
    let outcome = beam.run(allowed, usize::MAX, &mut { AMPLE }).unwrap();
    outcome.pieces.map(|pieces| spots.len() - 3 * pieces.len())
}

#[test]
fn the_sweep_drops_no_state_that_the_best_cover_needs() {
    let mut runner = TestRunner::deterministic();
    for pieces in [Pieces::All, Pieces::L, Pieces::I].repeat(100) {
        let region = regions(4..=8, 3..=5).new_tree(&mut runner).unwrap().current();
        let kinds = Kinds { straight: pieces != Pieces::L, bent: pieces != Pieces::I };
        let fewest = fewest_uncovered(&cells(&region.to_string()), kinds);
        let board = Board::new(&region, pieces);
        let prices = (pieces == Pieces::I).then(|| Prices::new(&board, &mut 10_000));
        assert_eq!(swept(&board, None, region.area()), Some(fewest), "{pieces} {region:?}");
        assert_eq!(swept(&board, prices.as_ref(), fewest), Some(fewest), "{pieces} {region:?}");
    }
}

/// These regions are too large for the naive model. A sweep that knows no bound stands in.
#[test]
fn obstacles_and_prices_never_ask_for_more_gaps_than_the_best_cover_has() {
    let mut runner = TestRunner::deterministic();
    for pieces in [Pieces::All, Pieces::L, Pieces::I].repeat(100) {
        let region = regions(10..=30, 7..=8).new_tree(&mut runner).unwrap().current();
        let fewest = swept(&Board::new(&region, pieces), None, region.area()).unwrap();
        let without_sweeps = region.cover_most_within(pieces, 10_000_000, 0);
        assert!(without_sweeps.lower_bound() <= fewest, "{pieces} {without_sweeps:?}");
        let covering = region.cover_most(pieces);
        assert_eq!(covering.lower_bound(), fewest, "{pieces} {covering:?}");
        assert!(covering.is_best(), "{pieces} {covering:?}");
    }
}

/// Each row and column loses a few cells at both ends, which can also leave holes and several parts.
#[test]
fn an_outline_never_asks_for_more_gaps_than_the_best_cover_has_and_often_beats_the_colourings() {
    let mut noise = Noise::default();
    let mut raised = 0;
    for round in 0..600 {
        let cuts =
            Vec::from_iter((0..16).map(|_| [2, 2, 4, 4].map(|most| noise.below(most + 1) as u32)));
        let hole = (round % 3 == 0).then(|| (noise.below(16) as u32, noise.below(10) as u32));
        let region = Region::from_fn(16, 10, |cell| {
            let [left, right, ..] = cuts[cell.row as usize];
            let [.., top, bottom] = cuts[cell.col as usize];
            (left..10 - right).contains(&cell.col) && (top..16 - bottom).contains(&cell.row)
        });
        let region = region.unwrap().without(hole);
        let board = Board::new(&region, Pieces::I);
        let bound = |parts: &[Part]| parts.iter().map(|part| part.bound).sum::<usize>();
        let mut parts = Part::all(&board, &mut board.array());
        let by_colour = bound(&parts);
        by_outlines(&board, &mut parts, &mut board.array(), &mut { AMPLE });
        assert!(Some(bound(&parts)) <= swept(&board, None, region.area()), "{region:?}");
        raised += usize::from(bound(&parts) > by_colour);
    }
    assert!(raised > 50, "{raised}");
}
