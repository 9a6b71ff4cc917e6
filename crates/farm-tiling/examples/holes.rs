//! Prints the holes that the two layouts drill on 100 × 100 farms, as the mean of ten farms.

use farm_tiling::{Farm, FarmError};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const FARMS: u64 = 10;

fn main() -> Result<(), FarmError> {
    println!("| Guarded fields | Canonical | Few holes | Bound | Few holes ÷ bound |");
    println!("|--:|--:|--:|--:|--:|");
    for percent in [0, 25, 50, 75, 95] {
        let [mut canonical, mut few, mut bound] = [0.0; 3];
        for seed in 1..=FARMS {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let farm = Farm::random(100, 100, f64::from(percent) / 100.0, &mut rng)?;
            canonical += farm.layout().hole_count() as f64 / FARMS as f64;
            few += farm.few_holes_layout().hole_count() as f64 / FARMS as f64;
            bound += farm.hole_bound() as f64 / FARMS as f64;
        }
        println!("| {percent}% | {canonical:.0} | {few:.0} | {bound:.0} | {:.3} |", few / bound);
    }
    Ok(())
}
