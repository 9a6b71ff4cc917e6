//! Deals and odds.

use std::collections::HashMap;

use linkpop_engine::{Board, Dealer, Heading, SetupError, Size};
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
