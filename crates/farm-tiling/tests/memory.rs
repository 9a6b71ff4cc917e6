//! The memory limit holds. This is one test in a program of its own, as it watches the allocator.

#![cfg(all(feature = "count", feature = "rand"))]

use farm_tiling::Pieces;
use farm_tiling::region::Region;
use peak_alloc::PeakAlloc;
use rand::SeedableRng;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// What the region and the plan of its sweep take, which the limit does not cover.
const BYTES_PER_CELL: usize = 250;

#[track_caller]
fn within<T>(memory: usize, region: &Region, work: impl FnOnce() -> T) -> T {
    ALLOCATOR.reset_peak_usage();
    let before = ALLOCATOR.current_usage();
    let result = work();
    let peak = ALLOCATOR.peak_usage() - before;
    assert!(peak <= memory + BYTES_PER_CELL * region.area(), "{peak} for a limit of {memory}");
    result
}

#[test]
fn tables_stay_within_the_limit_as_they_grow() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let holed = Region::rectangle(15, 15).unwrap().without([(4, 4), (4, 5), (4, 6)]);
    for (region, pieces) in [
        (Region::rectangle(18, 10).unwrap(), Pieces::All),
        (Region::rectangle(15, 15).unwrap(), Pieces::L),
        (holed, Pieces::I),
    ] {
        // Down from a limit that is ample, to the first that is too tight.
        let mut memory = 6 << 20;
        while within(memory, &region, || region.count_within(pieces, u64::MAX, memory)).is_ok() {
            within(memory, &region, || {
                let mut sampler = region.sampler_within(pieces, u64::MAX, memory).unwrap();
                assert!(sampler.is_uniform(), "what can be counted is drawn exactly");
                sampler.draw(&mut rng)
            });
            memory -= memory / 3;
        }
        assert!(memory < 4 << 20, "{pieces:?} fits {memory}");
    }
}
