//! Deals and odds.

use std::collections::HashMap;

use linkpop_engine::{Board, Budget, Dealer, Heading, Odds, SetupError, Size, Survey};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn dealer(rows: usize, cols: usize, symbols: usize, headings: &str) -> Dealer {
    let headings: Vec<_> = headings.chars().filter_map(Heading::from_char).collect();
    Dealer::new(Size::new(rows, cols).unwrap(), symbols, &headings).unwrap()
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(7)
}

fn sorted_symbols(board: &Board) -> String {
    let mut symbols: Vec<char> = board.blocks().map(|(_, block)| block.symbol.to_char()).collect();
    symbols.sort_unstable();
    symbols.into_iter().collect()
}

#[test]
fn an_even_deal_spreads_its_pairs() {
    assert_eq!(sorted_symbols(&dealer(2, 7, 3, "S").even(&mut rng()).unwrap()), "AAAAAABBBBCCCC");
    assert_eq!(sorted_symbols(&dealer(2, 2, 62, "S").even(&mut rng()).unwrap()), "AABB");
}

#[test]
fn all_even_deals_are_equally_likely_even_if_a_heading_is_repeated() {
    let dealer = dealer(2, 2, 2, "DSS");
    let mut rng = rng();
    let mut counts = HashMap::new();
    for _ in 0..96 * 200 {
        *counts.entry(dealer.even(&mut rng).unwrap()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6 * 16);
    assert!(counts.values().all(|count| (140..260).contains(count)), "{counts:?}");
}

#[test]
fn impossible_requests_are_refused() {
    let size = Size::new(3, 3).unwrap();
    let odd = dealer(3, 3, 2, "S");
    assert_eq!(Dealer::new(size, 0, &Heading::ALL), Err(SetupError::Symbols(0)));
    assert_eq!(Dealer::new(size, 63, &Heading::ALL), Err(SetupError::Symbols(63)));
    assert_eq!(Dealer::new(size, 1, &[]), Err(SetupError::NoHeadings));
    assert_eq!(odd.even(&mut rng()), Err(SetupError::OddArea(size)));
    assert_eq!(odd.solvable(&mut rng()), Err(SetupError::OddArea(size)));
    assert_eq!(Survey::new(odd, 1, &mut rng()), Err(SetupError::OddArea(size)));
}

/// With two blocks of each of 60 symbols, an even deal is almost never solvable.
#[test]
fn solvable_deals_are_cleared_by_their_pops_in_the_naive_model() {
    for (rows, cols, symbols) in [(1, 2, 1), (4, 4, 8), (8, 18, 36), (10, 12, 60), (30, 30, 62)] {
        for headings in ["S", "D", "UDLRS"] {
            let dealer = dealer(rows, cols, symbols, headings);
            let (board, pops) = dealer.solvable(&mut rng()).unwrap();
            assert_eq!(sorted_symbols(&board), sorted_symbols(&dealer.even(&mut rng()).unwrap()));
            let mut naive = crate::boards::model(&board);
            for link in pops {
                let pair = (link.from().into(), link.to().into());
                assert!(rows == 30 || naive.links().contains_key(&pair));
                naive.pop(pair);
            }
            assert!(!naive.to_string().contains(char::is_alphanumeric));
        }
    }
}

#[test]
fn the_solver_sorts_every_game_into_one_verdict() {
    let survey = Survey::new(dealer(6, 6, 12, "UDLRS"), 300, &mut rng()).unwrap();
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

    let survey =
        Survey::new(dealer(6, 6, 12, "D"), 101, &mut rng()).unwrap().with_solver(Budget(40));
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
