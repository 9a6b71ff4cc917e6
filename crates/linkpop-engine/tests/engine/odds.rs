//! Surveys of many deals.

use linkpop_engine::Dealer;
use linkpop_engine::{Budget, Heading, Mode, Odds, SetupError, Size, Survey};

use crate::boards::{board, dealer, rng};

#[test]
fn an_odd_number_of_cells_is_refused() {
    let refusal = SetupError::OddArea(Size::new(3, 3).unwrap());
    assert_eq!(Survey::new(dealer(3, 3, 2, &[Heading::Stay]), 1, &mut rng()), Err(refusal));
}

/// Two pairs in a corridor: `AABB` and `ABBA` can be cleared and `ABAB` cannot, as walls shut off the margin.
#[test]
fn walls_change_the_odds() {
    let shape = board("## ## ## ##\nAS AS AS AS\n## ## ## ##");
    let dealer =
        Dealer::onto(&shape, 2, &[Heading::Stay]).unwrap().with_mode(Mode::InwardHorizontal);
    let odds = Survey::new(dealer, 900, &mut rng()).unwrap().with_solver(Budget::default()).run();
    let share = odds.solver_share().unwrap();
    assert!((share.low..share.high).contains(&(2.0 / 3.0)), "{share}");
    assert_eq!(odds.solver.unwrap().impossible, 900 - odds.cleared);
}

#[test]
fn the_solver_sorts_every_game_into_one_verdict() {
    let survey = Survey::new(dealer(6, 6, 12, &Heading::ALL), 300, &mut rng()).unwrap();
    let (alone, odds) = (survey.run(), survey.with_solver(Budget(40)).run());
    let solver = odds.solver.unwrap();
    assert_eq!(alone, Odds { solver: None, ..odds });
    assert_eq!(solver.cleared + solver.impossible + solver.unknown, 300);
    assert!(
        solver.cleared > odds.cleared && solver.impossible > 0 && solver.unknown > 0,
        "{odds:?}"
    );
}

#[cfg(feature = "rayon")]
#[test]
fn threads_do_not_change_the_result() {
    use std::sync::atomic::{AtomicU64, Ordering};

    let survey = Survey::new(dealer(6, 6, 12, &[Heading::Down]), 101, &mut rng())
        .unwrap()
        .with_solver(Budget(40));
    let done = AtomicU64::new(0);
    let odds = survey.run_parallel(|games| _ = done.fetch_add(games, Ordering::Relaxed));
    assert_eq!((odds, done.into_inner()), (survey.run(), 101));
}

#[test]
fn intervals_are_wilsons() {
    let share = |cleared, games| Odds { games, cleared, solver: None }.share().to_string();
    assert_eq!(share(50, 100), "50.00% (40.38% to 59.62%)");
    assert_eq!(share(0, 10), "0.00% (0.00% to 27.75%)");
    assert_eq!(share(10, 10), "100.00% (72.25% to 100.00%)");
    assert_eq!(share(0, 0), "0.00% (0.00% to 100.00%)");
}
