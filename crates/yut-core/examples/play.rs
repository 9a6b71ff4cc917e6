//! A whole family game, a greedy player against a random one. The optional argument is a seed.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use yut_core::{Game, Phase, Rules, Sticks, Team, players};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(Rules::FAMILY, 2, 4)?;
    loop {
        let team = game.turn();
        match game.phase() {
            Phase::Throw => {
                let throw = Sticks::REAL.throw(game.rules(), &mut rng);
                game.throw(throw)?;
                println!("Team {team} throws {throw}");
            }
            Phase::Move => {
                let choice = match team {
                    Team::First => players::greedy(&game),
                    _ => players::random(&game, &mut rng),
                };
                println!("    {}", game.play(choice.expect("a move is due"))?);
            }
            Phase::Won(winner) => {
                println!("{game}Team {winner} wins");
                return Ok(());
            }
        }
        if game.back_do_was_lost() {
            println!("    the back-do is lost: no piece is on the board");
        }
    }
}
