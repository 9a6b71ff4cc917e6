//! What a count may use, and how it is refused.

use farm_tiling::Pieces;
use farm_tiling::region::{BigUint, NoCount, Region};

use crate::support::*;

#[cfg(feature = "rayon")]
#[test]
fn threads_change_neither_the_count_nor_its_limits() {
    let region = rectangle(9, 12);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let counts = [1 << 16, 1 << 18, 1 << 19, 1 << 20, 1 << 22].map(|steps| {
        let alone = region.count_within(Pieces::All, steps, usize::MAX);
        assert_eq!(pool.install(|| region.count_parallel(Pieces::All, steps, usize::MAX)), alone);
        alone
    });
    assert!(counts[0].is_err() && counts[4].is_ok());

    let counts = [1 << 17, 1 << 18, 3 << 17, 1 << 19, 3 << 18, 1 << 21].map(|memory| {
        let alone = region.count_within(Pieces::All, u64::MAX, memory);
        assert_eq!(pool.install(|| region.count_parallel(Pieces::All, u64::MAX, memory)), alone);
        alone
    });
    assert!(counts[0].is_err() && counts[5].is_ok());
}

#[test]
fn ruling_a_region_out_costs_steps() {
    // No quick proof sees that this has no tiling, and with that memory only a search can.
    let region = drawn("#.##### ....... #.#####");
    assert_eq!(region.count_within(Pieces::All, u64::MAX, 0), Ok(BigUint::ZERO));
    assert!(region.count_within(Pieces::All, 0, 0).is_err());
}

#[test]
fn a_wide_region_is_refused() {
    let refusal =
        |region: Region, memory| region.count_within(Pieces::All, u64::MAX, memory).unwrap_err();
    insta::assert_snapshot!(
        refusal(rectangle(36, 36), Region::DEFAULT_MEMORY),
        @"the connected part with cell (0, 0) is too wide to count in 256 MiB of memory"
    );
    insta::assert_snapshot!(
        refusal(rectangle(9, 12), 150_000),
        @"the connected part with cell (0, 0) is too wide to count in 150000 bytes of memory"
    );
    let ragged = refusal(planted(90, Pieces::All, 1), usize::MAX);
    assert!(matches!(ragged, NoCount::TooWide { memory: usize::MAX, .. }));
}

#[test]
fn a_long_region_is_refused() {
    insta::assert_snapshot!(
        rectangle(6, 30_000).count_within(Pieces::All, 10_000_000, usize::MAX).unwrap_err(),
        @"the region is too long to count in 10000000 steps"
    );
}

#[test]
fn the_parts_share_one_budget() {
    let count = |squares: u32| {
        let region = Region::from_fn(6, 7 * squares, |cell| cell.col % 7 < 6).unwrap();
        region.count_within(Pieces::All, 10_000, Region::DEFAULT_MEMORY)
    };
    assert_eq!(count(1), Ok(80_092_u32.into()));
    assert_eq!(count(2), Err(NoCount::TooLong { steps: 10_000 }));
}

#[test]
fn an_open_area_before_a_rigid_one_is_not_refused() {
    // At the pace of the square, the rest would take many times the budget.
    let region = square_above_rigid(18, 0, 300);
    let last_row = region.rows() - 1;
    let flipped = region.cells().map(|cell| (last_row - cell.row, cell.col));
    let expected = Region::from_cells(flipped).unwrap().count(Pieces::L).unwrap();
    assert_eq!(region.count_within(Pieces::L, 20_000_000, Region::DEFAULT_MEMORY), Ok(expected));
}

#[test]
fn a_wide_open_square_is_counted_if_its_edge_forces_the_pieces() {
    // Every second column starts a row higher, so each piece must stand upright.
    let bond = Region::from_fn(37, 28, |cell| cell.row != if cell.col % 2 == 0 { 36 } else { 0 });
    assert_eq!(bond.unwrap().count(Pieces::I), Ok(1_u8.into()));
}
