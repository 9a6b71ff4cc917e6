//! The core of a Shisen-sho app: deal, hint, stray, ask, reshuffle, undo, save and load.
//!
//!     cargo run -p linkpop-engine --features rand --example shisen_sho

use std::error::Error;

use linkpop_engine::{Budget, Dealer, Game, Heading, Size, Verdict};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let dealer = Dealer::new(Size::new(8, 18)?, 36, &[Heading::Down])?;
    let mut game = Game::deal(&dealer, &mut rng)?;
    println!("{}\nHint: {:?} ({})", game.board(), game.hint(), game.verdict());

    // The player ignores the hints, and after each pop the app asks whether the game is still open.
    while let Some(link) = game.board().best_link() {
        game.play(link.from(), link.to())?; // gives the blocks to animate
        while game.verdict_within(Budget(1000)).is_none() {} // one slice a frame
        if game.verdict() == &Verdict::Impossible {
            println!("\n{}\nLost after {} pops", game.board(), game.history().len());
            let change = game.reshuffle(&mut rng)?;
            println!("\n{}\nThe reshuffle moved {} blocks", game.board(), change.rounds[0].len());
            break;
        }
    }

    if let Some(change) = game.undo_with_moves() {
        println!("\nTook back the {}: {}", change.action, game.verdict());
    }
    let saved = serde_json::to_string(&game)?;
    let mut game: Game = serde_json::from_str(&saved)?;
    game.redo();

    while let Some(link) = game.hint() {
        game.pop(link)?;
    }
    println!("Loaded, redone and played by its hints: {}", game.board().status());
    Ok(())
}
