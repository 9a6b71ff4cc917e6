//! A game's result with most of its noise gone. The net works out how lucky each throw was, and
//! that is taken off. Luck is 0 on average however wrong the net is, so this adds no bias.

use rand::Rng;
use yut_core::{State, Team};
use yut_player::training::{Search, built_in, thrown};

use super::setting::Setting;

/// Where play is expected to lead after a throw, and the first team's chance there.
pub(super) struct Forecast {
    pub(super) end: State,
    pub(super) chance: f32,
}

/// 1 if the first team wins and otherwise 0, less its luck. A throw is due in `state`. `go_on` is
/// given the state after each throw with its forecast, and plays until the next is due.
pub(super) fn result_less_luck(
    setting: &Setting,
    mut state: State,
    rng: &mut impl Rng,
    forecast: impl Fn(&mut Search<'_>, State) -> Forecast,
    mut go_on: impl FnMut(State, Forecast) -> State,
) -> f64 {
    let mut search = Search::new(built_in(setting.start.teams().len()), &state, setting.sticks);
    let mut luck = 0.0;
    while state.winner().is_none() {
        let before = state;
        let drawn = setting.sticks.throw(setting.rules, rng);
        for (throw, odds) in setting.sticks.chances(setting.rules) {
            let after = thrown(&before, throw);
            let forecast = forecast(&mut search, after);
            luck += (f64::from(throw == drawn) - odds) * f64::from(forecast.chance);
            if throw == drawn {
                state = go_on(after, forecast);
            }
        }
    }
    f64::from(state.winner() == Some(Team::First)) - luck
}
