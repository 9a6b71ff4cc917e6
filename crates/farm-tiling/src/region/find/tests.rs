//! Puts whole parts straight to CDCL, so that no invariant or local search settles them. The sweep,
//! which shares no code with it, says what is right.

use alloc::vec::Vec;

use super::cdcl::Settings;
use super::cut_vertices;
use super::window::Window;
use crate::lcg::Lcg;
use crate::region::board::parts::Parts;
use crate::region::board::{Board, Spot};
use crate::region::budget::Budget;
use crate::region::sweep::{Enumerator, Planner};
use crate::region::{Region, Tiling};
use crate::{Cell, Pieces};

/// Small regions then get as far as reductions and chronological backtracking.
const EAGER: Settings = Settings { nearby: 40, clause_allowance: 5 };

/// Whether CDCL finds a tiling, which is then checked. If `is_eager`, it also breaks dominance at once.
fn search(region: &Region, pieces: Pieces, is_eager: bool) -> bool {
    let board = Board::new(region, pieces);
    let settings = if is_eager { EAGER } else { Settings::default() };
    let mut marks = board.array();
    let mut laid = board.array();
    let cover = |part: &[Spot]| {
        let misfits = cut_vertices::misfits(&board, part, &mut marks)?;
        let mut whole = Window::new(&board, part.to_vec(), &misfits, settings, &mut marks)?;
        if is_eager {
            whole.break_dominance(&board);
        }
        let cover = whole.search(&board, &mut Budget::new(200_000_000))?;
        for (spot, way) in cover.unwrap_or_else(|| panic!("out of steps{region:?}")) {
            board.lay(&mut laid, spot, way);
        }
        Ok::<(), Spot>(())
    };
    let is_covered = Parts::of(&board).iter().try_for_each(cover).is_ok();
    if is_covered {
        Tiling::new(region, board.tiling(&laid).trominoes).unwrap();
    }
    is_covered
}

fn assert_agree(regions: impl Iterator<Item = Region>, pieces: Pieces) {
    let answers = Vec::from_iter(regions.map(|region| {
        let board = Board::new(&region, pieces);
        let sweep = Planner::new(&board).best_of_each(Parts::of(&board).iter()).unwrap();
        let mut tilings = Enumerator::new(sweep, Region::DEFAULT_MEMORY);
        let has_tiling = tilings.next(&mut Budget::unlimited()).unwrap().is_some();
        for is_eager in [false, true] {
            assert_eq!(search(&region, pieces, is_eager), has_tiling, "{pieces:?}{region:?}");
        }
        has_tiling
    }));
    assert!(answers.contains(&true) && answers.contains(&false));
}

/// A rectangle less random cells: up to `threes` × 3, and as many as its area has over a multiple of 3.
fn holed(rows: usize, cols: usize, threes: usize, rng: &mut Lcg) -> Region {
    let holes = (0..rows * cols % 3 + 3 * threes)
        .map(|_| Cell::new(rng.below(rows) as u32, rng.below(cols) as u32));
    Region::rectangle(rows as u32, cols as u32).unwrap().without(holes)
}

#[test]
fn small_regions_are_settled_as_the_sweep_says() {
    let mut rng = Lcg::default();
    for pieces in [Pieces::All, Pieces::L, Pieces::I] {
        let regions =
            (0..700).map(|case| holed(3 + case % 6, 3 + case / 6 % 4, case / 24 % 3, &mut rng));
        assert_agree(regions, pieces);
    }
}

#[test]
fn longer_searches_end_as_the_sweep_says() {
    let mut rng = Lcg::default();
    let regions = core::iter::repeat_with(|| holed(12, 12, 2, &mut rng));
    let needs_a_search = |region: &Region| {
        let board = Board::new(region, Pieces::I);
        super::invariants::check(&board, &Parts::of(&board)).is_ok()
    };
    assert_agree(regions.filter(needs_a_search).take(100), Pieces::I);
}

/// Straight pieces laid at random in reading order have few other tilings, so one wrong clause would
/// refute them.
#[test]
fn planted_tilings_are_not_lost() {
    const SIDE: usize = 21;
    let mut rng = Lcg::default();
    for _ in 0..100 {
        let mut covered = [[false; SIDE]; SIDE];
        for (row, col) in (0..SIDE).flat_map(|row| (0..SIDE).map(move |col| (row, col))) {
            let is_across = rng.below(2) == 0;
            let piece =
                [0, 1, 2].map(|nth| if is_across { (row, col + nth) } else { (row + nth, col) });
            if piece.iter().all(|&(row, col)| row.max(col) < SIDE && !covered[row][col]) {
                piece.into_iter().for_each(|(row, col)| covered[row][col] = true);
            }
        }
        let is_covered = |cell: Cell| covered[cell.row as usize][cell.col as usize];
        let region = Region::from_fn(SIDE as u32, SIDE as u32, is_covered).unwrap();
        assert!(search(&region, Pieces::I, true), "{region:?}");
    }
}
