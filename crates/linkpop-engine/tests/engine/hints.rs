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
        for _ in 0..5 {
            let game = Game::deal(&dealer, &mut rng).unwrap();
            assert_eq!(game.board().mode(), Some(mode));
            assert!(hints_clear(Game::new(game.start().clone())), "{game:?}");
            assert!(hints_clear(game));
        }
    }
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
