//! Whether teams win as often as the default level says that they will, in games against itself.

use yut_core::Team;
use yut_player::{Level, Player};

use super::games::Games;
use super::mean::Mean;

const BANDS: usize = 10;

pub(crate) fn run(games: &Games) {
    let player = Player::new(Level::default(), games.sticks);
    let mut bands = [[Mean::default(); 2]; BANDS];
    for game in 0..games.count {
        // A game gives a band only its first forecast for one team, so the samples are independent.
        let mut forecasts = [None; BANDS];
        let winner = games.play(game, |state| {
            let best = player.rank(state)[0];
            if state.turn() == Team::First {
                let band = (best.chance * BANDS as f64) as usize;
                forecasts[band.min(BANDS - 1)].get_or_insert(best.chance);
            }
            Some(best.outcome.played())
        });
        for ([said, won], forecast) in bands.iter_mut().zip(forecasts) {
            if let Some(forecast) = forecast {
                said.add(forecast);
                won.add(f64::from(winner == Team::First));
            }
        }
    }
    println!("said   won             games");
    for [said, won] in bands.into_iter().filter(|[said, _]| said.count > 0) {
        println!("{:.3}  {:.3} ± {:.3}  {:6}", said.get(), won.get(), won.margin(), won.count);
    }
}
