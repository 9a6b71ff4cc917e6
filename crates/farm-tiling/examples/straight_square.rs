//! Counts the tilings of a square by straight pieces, and confirms the count by a second method that
//! shares nothing with the first. The default side of 24 takes 2.3 GB.
//!
//! ```sh
//! cargo run --release -p farm-tiling --features count --example straight_square -- 21
//! ```

use std::collections::HashMap;
use std::env;
use std::error::Error;
use std::time::Instant;

use farm_tiling::Pieces;
use farm_tiling::region::Region;
use rustc_hash::FxBuildHasher;

fn main() -> Result<(), Box<dyn Error>> {
    let side = env::args().nth(1).map_or(Ok(24), |side| side.parse())?;
    if side > 24 || side % 3 != 0 {
        return Err(format!("expected a multiple of 3 up to 24, found {side}").into());
    }

    let start = Instant::now();
    let swept = Region::rectangle(side, side)?.count_within(Pieces::I, u64::MAX, 2000 << 20)?;
    println!("sweep:   {swept} in {:.1?}", start.elapsed());

    let start = Instant::now();
    let stacked = by_heights(side);
    println!("heights: {stacked} in {:.1?}", start.elapsed());

    assert_eq!(swept, stacked.into());
    Ok(())
}

/// Stacks the pieces from the bottom, and keeps each column's height modulo 3, in two bits.
///
/// An upright piece changes nothing. A flat one in some row takes three neighbouring columns at that
/// row's height to the next. The square is full when all its rows are done and all heights are 0.
fn by_heights(side: u32) -> u128 {
    const THREE_ONES: u64 = 0b01_01_01;
    let mut ways: Vec<(u64, u128)> = vec![(0, 1)];
    let mut places: HashMap<u64, usize, FxBuildHasher> = HashMap::from_iter([(0, 0)]);
    for row in 0..u64::from(side) {
        for col in 0..side.saturating_sub(2) {
            let [mask, before, after] =
                [3, row % 3, (row + 1) % 3].map(|height| (height * THREE_ONES) << (2 * col));
            for index in 0..ways.len() {
                let (heights, count) = ways[index];
                if heights & mask == before {
                    let raised = heights ^ before ^ after;
                    let place = *places.entry(raised).or_insert(ways.len());
                    if place == ways.len() {
                        ways.push((raised, 0));
                    }
                    ways[place].1 = ways[place].1.checked_add(count).expect("the counts fit");
                }
            }
        }
    }
    ways[0].1
}
