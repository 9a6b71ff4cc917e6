//! Solves seeded even deals and prints how the times are spread, which a benchmark's mean would hide.
//!
//!     cargo run --release -p linkpop-engine --features rand --example solve_times [DEALS] [SEED]
//!
//! There are `DEALS` small boards a row (default 10,000), and a twentieth as many large boards and games.
//! A mid-game question is dropped once it has outlasted a frame, and then counts as unknown.

use std::error::Error;
use std::time::{Duration, Instant};

use linkpop_engine::{Board, Budget, Dealer, Heading, Search, Size, Verdict};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

const FRAME: Duration = Duration::from_millis(16);
const SLICE: Budget = Budget(1000);

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let deals: usize = arguments.next().map_or(Ok(10_000), |deals| deals.parse())?;
    let seed: u64 = arguments.next().map_or(Ok(1), |seed| seed.parse())?;
    let few = deals.div_ceil(20);
    println!(
        "boards                  asked  impossible  unknown      mean       99%   slowest  \
         over 16 ms  slowest slice"
    );
    for initials in ["S", "D", "UDLRS"] {
        let headings: Vec<_> = initials.chars().filter_map(Heading::from_char).collect();
        let small = Dealer::new(Size::new(8, 18)?, 36, &headings)?;
        let large = Dealer::new(Size::new(30, 30)?, 26, &headings)?;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for (name, dealer, count) in [("8 × 18", &small, deals), ("30 × 30", &large, few)] {
            let mut tally = Tally::default();
            for _ in 0..count {
                tally.ask(&dealer.even(&mut rng)?, Duration::MAX);
            }
            tally.print(&format!("{initials:5} {name}"))?;
        }
        // A player pops at random, and asks afresh after each pop.
        let mut tally = Tally::default();
        for _ in 0..few {
            let mut board = small.even(&mut rng)?;
            while let Some(link) = board.links().choose(&mut rng) {
                board.pop(link)?;
                tally.ask(&board, FRAME);
            }
        }
        tally.print(&format!("{initials:5} 8 × 18 mid-game"))?;
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    times: Vec<Duration>,
    slowest_slice: Duration,
    impossible: usize,
    unknown: usize,
}

impl Tally {
    fn ask(&mut self, board: &Board, patience: Duration) {
        let start = Instant::now();
        let mut search = Search::new(board, Budget::default());
        let verdict = loop {
            let resumed = Instant::now();
            let verdict = search.resume(SLICE);
            self.slowest_slice = self.slowest_slice.max(resumed.elapsed());
            if verdict.is_some() || start.elapsed() > patience {
                break verdict.unwrap_or(Verdict::Unknown);
            }
        };
        self.times.push(start.elapsed());
        self.impossible += usize::from(verdict == Verdict::Impossible);
        self.unknown += usize::from(verdict == Verdict::Unknown);
    }

    fn print(mut self, name: &str) -> Result<(), Box<dyn Error>> {
        self.times.sort();
        let Self { times, slowest_slice, impossible, unknown } = self;
        let slowest = times.last().ok_or("expected at least one deal, found 0")?;
        let asked = times.len();
        let mean = times.iter().sum::<Duration>().div_f64(asked as f64);
        let late = times.iter().filter(|&&time| time > FRAME).count();
        println!(
            "{name:21}  {asked:6}  {impossible:10}  {unknown:7}  {mean:8.1?}  {:8.1?}  {slowest:8.1?}  \
             {:9.2}%  {slowest_slice:13.1?}",
            times[asked * 99 / 100],
            100.0 * late as f64 / asked as f64,
        );
        Ok(())
    }
}
