//! Solves seeded even deals and prints how the times are spread, which a benchmark's mean would hide.
//!
//!     cargo run --release -p linkpop-engine --features rand --example solve_times [DEALS]

use std::error::Error;
use std::time::{Duration, Instant};

use linkpop_engine::{Budget, Dealer, Heading, Size, Verdict};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn main() -> Result<(), Box<dyn Error>> {
    let deals: usize = std::env::args().nth(1).map_or(Ok(2000), |deals| deals.parse())?;
    println!(
        "board    symbols  headings  cleared  impossible  unknown  decided in time     99%  slowest"
    );
    for (rows, cols, symbols, goal) in [(8, 18, 36, 100), (30, 30, 26, 1000)] {
        for initials in ["S", "D", "UDLRS"] {
            let headings: Vec<_> = initials.chars().filter_map(Heading::from_char).collect();
            let dealer = Dealer::new(Size::new(rows, cols)?, symbols, &headings)?;
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            let (mut cleared, mut impossible, mut unknown, mut in_time) = (0, 0, 0, 0);
            let mut times = Vec::new();
            for _ in 0..deals {
                let board = dealer.even(&mut rng)?;
                let start = Instant::now();
                let verdict = board.solve(Budget::default());
                let time = start.elapsed();
                times.push(time);
                in_time +=
                    u32::from(verdict != Verdict::Unknown && time < Duration::from_millis(goal));
                match verdict {
                    Verdict::Cleared(_) => cleared += 1,
                    Verdict::Impossible => impossible += 1,
                    Verdict::Unknown => unknown += 1,
                }
            }
            times.sort();
            let slowest = times.last().ok_or("expected at least one deal")?;
            println!(
                "{rows:2} × {cols}  {symbols:7}  {initials:8}  {cleared:7}  {impossible:10}  {unknown:7}  \
                 {:6.2}% {goal:4} ms  {:6.0?}  {slowest:7.0?}",
                100.0 * f64::from(in_time) / deals as f64,
                times[deals * 99 / 100],
            );
        }
    }
    Ok(())
}
