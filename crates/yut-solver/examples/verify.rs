//! Checks a table without trusting the solver, and plays it against the two simple players.
//!
//! ```text
//! nori yut solve --pieces 3 --out three.yut
//! cargo run --release -p yut-solver --example verify three.yut
//! ```

#[path = "../tests/solver/checks.rs"]
mod checks;

use checks::{Player, largest_residual, perfect, win_rate};
use yut_core::players;
use yut_solver::Table;

const SAMPLES: usize = 1_000_000;
const GAMES: u32 = 1_000_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("usage: verify TABLE")?)?;
    let table = Table::from_bytes(&bytes)?;
    println!("opening value: {:.6}", table.opening());
    println!("largest residual of {SAMPLES}: {:.1e}", largest_residual(&table, SAMPLES));

    let best: Player = &|game, _| perfect(&table, game);
    println!("first player's share of {GAMES} games: {:.4}", win_rate(&table, [best; 2], GAMES));
    let rivals: [(_, Player); 2] =
        [("random", &players::random), ("greedy", &|game, _| players::greedy(game))];
    for (name, rival) in rivals {
        let starting = win_rate(&table, [best, rival], GAMES / 2);
        let following = 1.0 - win_rate(&table, [rival, best], GAMES / 2);
        println!("perfect play beats {name}, starting half: {:.4}", (starting + following) / 2.0);
    }
    Ok(())
}
