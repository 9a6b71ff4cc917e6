//! Deals and plays classic Shisen-sho and its gravity variant.
//!
//!     cargo run -p linkpop-engine --features rand --example shisen_sho

use std::error::Error;

use linkpop_engine::{Dealer, Game, Heading, Size};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (name, heading) in [("Classic", Heading::Stay), ("Gravity", Heading::Down)] {
        let (board, solution) =
            Dealer::new(Size::new(8, 18)?, 36, &[heading])?.solvable(&mut rng)?;
        println!("{name}, with {} legal pairs:\n{board}", board.links().count());

        let mut game = Game::new(board);
        let (opening, rest) = solution.split_at(20);
        let mut moves = 0;
        for &link in opening {
            moves += game.pop_with_moves(link)?.iter().flatten().count();
        }
        println!("\nAfter {} pops and {moves} block moves:\n{}", opening.len(), game.board());

        rest.iter().try_for_each(|&link| game.pop(link))?;
        println!("\nAfter {} pops: {:?}\n", game.history().len(), game.board().status());
    }
    Ok(())
}
