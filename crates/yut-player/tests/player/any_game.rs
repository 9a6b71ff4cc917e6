//! What holds under every rule, for any teams, pieces and sticks.

use proptest::prelude::*;
use yut_core::{Game, Nak, Position, Rules, State, Sticks, Team, Throw, strategies};
use yut_player::{Level, Player};

use crate::common::{holding, play, played, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_answers_agree(
        game in strategies::rules().prop_flat_map(|rules| strategies::games(rules, 0..=120)),
        flat in prop::sample::select(&[1e-9, 0.2, 0.4, 0.5, 0.7, 0.999_999]),
        level in prop::sample::select(&Level::ALL),
    ) {
        let player = Player::new(level, Sticks::new(flat).unwrap());
        let chances = player.chances(&game);
        prop_assert!(chances.iter().map(|(team, _)| team).eq(game.teams().iter().copied()));
        prop_assert!(chances.iter().all(|(_, chance)| (0.0..=1.0).contains(&chance)));
        prop_assert!((chances.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
        prop_assert!(game.winner().is_none_or(|winner| chances[winner] == 1.0));

        let ranked = player.rank(&game);
        prop_assert_eq!(ranked.len(), game.moves().len());
        prop_assert!(game.moves().all(|legal| ranked.iter().any(|c| c.outcome.played() == legal)));
        prop_assert!(ranked.is_sorted_by(|a, b| a.chance >= b.chance));
        prop_assert!(ranked.first().is_none_or(|best| best.chance == chances[game.turn()]));

        let chosen = player.choose(&game);
        prop_assert_eq!(chosen.is_some(), !ranked.is_empty());
        if level >= Level::Strong {
            prop_assert_eq!(chosen, ranked.first().map(|best| best.outcome.played()));
        }
    }
}

/// The best chance that any way of spending the pool leads to, by the net alone.
fn best_end(state: State, team: Team) -> f64 {
    let ends = state.moves().map(|legal| best_end(played(state, legal), team));
    ends.reduce(f64::max)
        .unwrap_or_else(|| Player::new(Level::Strong, Sticks::FAIR).chances(state)[team])
}

#[test]
fn each_move_is_worth_its_best_plan() {
    let position = "A 앞밭, B 개, C 뒷걸, D waiting, a 뒷밭, b 방, c 윷, d waiting";
    let state = holding(Rules::FAMILY, position, "yut mo mo back-do");
    for choice in Player::new(Level::Strong, Sticks::FAIR).rank(state) {
        let best = best_end(played(state, choice.outcome.played()), Team::First);
        assert!((choice.chance - best).abs() < 1e-6, "{choice}, but a plan gives {best}");
    }
}

/// Nothing but its chance decides a move's place, however close the moves are.
#[test]
fn moves_are_ranked_by_their_own_chances() {
    let player = Player::new(Level::Strong, Sticks::FAIR);
    for seed in 0..20 {
        play(Rules::FAMILY, Position::START, Sticks::FAIR, seed, |game| {
            let ranked = player.rank(game);
            let ends = ranked.iter().map(|choice| played(game.state(), choice.outcome.played()));
            let chances: Vec<_> = ends.map(|next| best_end(next, game.turn())).collect();
            assert!(chances.is_sorted_by(|a, b| a + 1e-6 >= *b), "{chances:?} in\n{game:#}");
            player.choose(game)
        });
    }
}

#[test]
fn the_whole_pool_is_planned() {
    // Only 모 and then 걸 with one piece reaches the stack on 방.
    let position = "A waiting, B waiting, C 뒷개, a 방, b 방, c 방";
    let mut state = holding(Rules::FAMILY, position, "geol mo");
    for _ in 0..2 {
        state = played(state, Player::default().choose(state).unwrap());
    }
    assert!(state.position().places(Team::Second).all(|place| place.station().is_none()));
}

#[test]
fn a_game_that_is_nearly_all_naks_is_even() {
    let rules = Rules { nak: Some(Nak::new(0.999_999).unwrap()), ..Rules::FAMILY };
    let chances = Player::default().chances(&Game::new(rules, 2, 4).unwrap());
    assert!((chances[Team::First] - 0.5).abs() < 0.02, "{chances}");
}

/// To the last bit, so this fails on a platform or with a feature that computes differently.
#[test]
fn the_answers_are_the_same_everywhere() {
    let answers = [2, 3, 4].map(|teams| {
        let mut game = Game::new(Rules::FAMILY, teams, 4).unwrap();
        [Throw::Mo, Throw::Yut, Throw::Gae]
            .into_iter()
            .for_each(|throw| game.throw(throw).unwrap());
        let chances = Player::new(Level::Best, Sticks::REAL).chances(&game);
        format!("{chances}: {}", chances[Team::First])
    });
    insta::assert_snapshot!(answers.join("\n"));
}

#[test]
fn levels_parse_from_their_names() {
    assert_eq!(Level::ALL.map(|level| level.to_string().parse()), Level::ALL.map(Ok));
    let error = "Expert\n".parse::<Level>().unwrap_err();
    assert_eq!(error.to_string(), r#"expected beginner, casual, strong or best, found "Expert\n""#);
}
