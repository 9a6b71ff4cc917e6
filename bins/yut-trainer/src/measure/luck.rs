//! A game's result with most of its noise gone. The net works out how lucky each throw was, and
//! that is taken off. Luck is 0 on average however wrong the net is, so this adds no bias.

use rand::Rng;
use yut_core::{State, Team};
use yut_player::training::{Plan, Search, built_in, thrown};

use super::setting::Setting;

/// 1 if the first team wins and otherwise 0, less its luck. A throw is due in `state`. `go_on` is
/// given the state after each throw with the net's plan for it, and plays until the next is due.
pub(super) fn result_less_luck(
    setting: &Setting,
    mut state: State,
    rng: &mut impl Rng,
    mut go_on: impl FnMut(State, Plan) -> State,
) -> f64 {
    let mut search = Search::new(built_in(setting.start.teams().len()), &state, setting.sticks);
    let mut luck = 0.0;
    while state.winner().is_none() {
        let before = state;
        let drawn = setting.sticks.throw(setting.rules, rng);
        for (throw, odds) in setting.sticks.chances(setting.rules) {
            let after = thrown(&before, throw);
            let plan = search.best_plan(&after);
            luck += (f64::from(throw == drawn) - odds) * f64::from(plan.shares[0]);
            if throw == drawn {
                state = go_on(after, plan);
            }
        }
    }
    f64::from(state.winner() == Some(Team::First)) - luck
}
