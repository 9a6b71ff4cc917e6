//! Trains `yut-player`'s weights, and measures how well they play.

mod measure;
mod train;

use std::error::Error;

use clap::Parser;
use yut_core::{Game, Move, State, players};
use yut_player::training::played;

/// Trains yut-player's weights, and measures how well they play
#[derive(Parser)]
enum Command {
    /// Makes the weights by self-play; the defaults give the committed ones
    Train(train::Arguments),
    #[command(flatten)]
    Measure(measure::Measure),
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Train(arguments) => train::run(&arguments)?,
        Command::Measure(measure) => measure::run(&measure)?,
    }
    Ok(())
}

/// `state` once `choose` has no more moves to make.
fn played_on(mut state: State, mut choose: impl FnMut(State) -> Option<Move>) -> State {
    while let Some(chosen) = choose(state) {
        state = played(&state, chosen);
    }
    state
}

fn greedy(state: State) -> Option<Move> {
    players::greedy(&Game::from(state))
}
