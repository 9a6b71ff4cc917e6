//! The core of a Shisen-sho app: deal, hint, stray, ask, reshuffle, undo, save and load.
//!
//!     cargo run -p linkpop-engine --features rand --example shisen_sho

use std::error::Error;

use linkpop_engine::{Budget, Dealer, Game, Heading, Size, Verdict};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let dealer = Dealer::new(Size::new(8, 18)?, 36, &[Heading::Down])?;
    let mut game = Game::deal(&dealer, &mut rng)?;
    println!("{}\nHint: {:?} ({})", game.board(), game.hint(), game.verdict());

    // The player strays, and after each pop the app asks whether the game can still be won.
    while game.board().blocks_left() > 40 && game.known_verdict() != Some(&Verdict::Impossible) {
        let Some(link) = game.board().links().choose(&mut rng) else { break };
        game.play(link.from(), link.to())?; // says which blocks to animate
        while game.verdict_within(Budget(1000)).is_none() {} // one slice a frame
    }
    println!("\n{}\nAfter {} random pops: {}", game.board(), game.history().len(), game.verdict());

    let change = game.reshuffle(&mut rng)?;
    println!("\n{}\nThe reshuffle moved {} blocks", game.board(), change.rounds[0].len());
    game.undo();

    let saved = serde_json::to_string(&game)?;
    let mut game: Game = serde_json::from_str(&saved)?;
    game.redo();

    while let Some(link) = game.hint() {
        game.pop(link)?;
    }
    println!("\nUndone, saved, loaded, redone and played by its hints: {}", game.board().status());
    Ok(())
}
