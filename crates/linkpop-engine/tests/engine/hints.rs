//! Hints, and whether a game can still be won.

use linkpop_engine::strategies::games;
use linkpop_engine::{Budget, Game, Heading, Mode, Verdict};
use proptest::prelude::*;

use crate::boards::{board, config, dealer, model, rng};

pub(crate) fn hints_clear(mut game: Game) -> bool {
    while let Some(link) = game.hint() {
        game.pop(link).unwrap();
    }
    game.board().is_cleared()
}

#[test]
fn a_game_can_be_shared_between_threads() {
    let game = Game::new(board("AS AS AS BS\nCS CS BS AS"));
    let hint = std::thread::scope(|scope| scope.spawn(|| game.hint()).join().unwrap());
    assert_ne!(hint, game.board().best_link());
    assert_eq!(hint, game.hint());
}

#[test]
fn hints_clear_solvable_deals_in_every_mode() {
    let mut rng = rng();
    for mode in Mode::ALL {
        let dealer = dealer(8, 18, 36, &[Heading::Stay]).with_mode(mode);
        for _ in 0..3 {
            let game = Game::deal(&dealer, &mut rng).unwrap();
            assert_eq!(game.board().mode(), Some(mode));
            assert!(hints_clear(Game::new(game.start().clone())), "{game:?}");
            assert!(hints_clear(game));
        }
    }
}

/// The player has strayed from the plan, to a position that takes seconds to decide.
#[test]
fn a_hint_stops_after_a_click_and_is_then_a_guess() {
    let saved = include_str!("../../../../testdata/games/linkpop-slow-hint.json");
    let mut game: Game = serde_json::from_str(saved).unwrap();
    let guess = game.hint().unwrap();
    assert_eq!((game.known_verdict(), game.hint()), (None, Some(guess)));

    // A search in frames takes over once it has got as far.
    assert_eq!(game.verdict_within(Budget::CLICK), None);
    assert_eq!(game.hint(), Some(guess));
    game.pop(guess).unwrap();
}

#[test]
fn a_hint_uses_a_plan_that_took_more_than_a_click() {
    let dealer = dealer(8, 12, 28, &[Heading::Left]);
    let mut rng = rng();
    let games = std::iter::repeat_with(|| Game::new(dealer.even(&mut rng).unwrap()));
    let mut hard = games.filter(|game| game.hint().is_some() && game.known_verdict().is_none());
    let game = hard.find_map(|mut game| {
        let verdict = game.verdict_within(Budget(3 * Budget::CLICK.0));
        matches!(verdict, Some(Verdict::Cleared(_))).then_some(game)
    });
    let game = game.unwrap();
    assert_eq!(game.hint().as_ref(), game.verdict().pops().first());
    assert!(hints_clear(game));
}

#[test]
fn a_plan_that_holds_costs_no_search() {
    let mut game = Game::deal(&dealer(8, 18, 36, &[Heading::Down]), &mut rng()).unwrap();
    let plan = game.verdict().pops().to_vec();
    let stray = game.board().links().find(|&link| link != plan[0]).unwrap();
    game.pop(stray).unwrap();
    assert_eq!(game.verdict_within(Budget(1)), None);
    game.undo();
    for (done, &link) in plan.iter().enumerate() {
        assert_eq!(game.verdict_within(Budget(1)).map(Verdict::pops), Some(&plan[done..]));
        game.pop(link).unwrap();
    }
}

/// With nothing moving, the plan's pairs can go in any order that is legal.
#[test]
fn a_plan_is_mended_rather_than_replaced() {
    let mut game = Game::new(board("AS AS BS BS CS CS DS DS"));
    let pair = |first| ((0, first), (0, first + 1));
    game.set_plan([6, 4, 2, 0].map(pair)).unwrap();
    game.play((0, 2), (0, 3)).unwrap();
    let firsts = game.verdict().pops().iter().map(|link| link.from().col);
    assert_eq!(Vec::from_iter(firsts), [6, 4, 0]);
}

#[test]
fn slices_give_the_verdict_of_one_call() {
    let mut game = Game::deal(&dealer(6, 12, 18, &[Heading::Down]), &mut rng()).unwrap();
    let mut frames = 0;
    while let Some(link) = game.board().links().last() {
        game.pop(link).unwrap();
        let mut interrupted = game.clone();
        interrupted.verdict_within(Budget(5));
        let whole = game.clone().verdict().clone();
        while game.verdict_within(Budget(3)).is_none() {
            frames += 1;
        }
        assert_eq!((game.verdict(), interrupted.verdict()), (&whole, &whole));
    }
    assert!(frames > 10, "{frames}");
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_verdict_is_right_wherever_undo_and_redo_lead(mut game in games(1..=3, 1..=4)) {
        for go in [Game::undo, Game::redo, Game::undo] {
            loop {
                let can_win = model(game.board()).can_be_cleared();
                prop_assert_eq!(game.verdict() != &Verdict::Impossible, can_win);
                prop_assert_eq!(hints_clear(game.clone()), can_win);
                if go(&mut game).is_none() {
                    break;
                }
            }
        }
    }
}
