//! Searching in slices, and from a stale plan.

use std::iter;

use linkpop_engine::{Board, Budget, Cell, Heading, Search, Verdict};

use crate::boards::{board, dealer, rng};
use crate::solver::{clears, defeats_the_strategy};

/// The verdict, and how many slices it took.
fn run(mut search: Search, slice: u64) -> (Verdict, u64) {
    (1..).find_map(|slices| Some((search.resume(Budget(slice))?, slices))).unwrap()
}

fn hard_deal(rows: usize, cols: usize, symbols: usize, headings: &[Heading], skip: usize) -> Board {
    let dealer = dealer(rows, cols, symbols, headings);
    let mut rng = rng();
    let deals = iter::repeat_with(|| dealer.even(&mut rng).unwrap());
    deals.filter(defeats_the_strategy).nth(skip).unwrap()
}

#[test]
fn slicing_changes_neither_the_verdict_nor_the_pops() {
    let mut verdicts = Vec::new();
    for headings in [&[Heading::Stay][..], &[Heading::Down], &Heading::ALL] {
        let small = (0..15).map(|skip| hard_deal(8, 10, 22, headings, skip));
        for board in small.chain([hard_deal(20, 20, 26, headings, 0)]) {
            let whole = board.solve(Budget(300));
            for slice in [0, 1, 7, 100] {
                assert_eq!(run(Search::new(&board, Budget(300)), slice).0, whole, "{board:?}");
            }
            verdicts.push(whole.to_string());
        }
    }
    verdicts.sort();
    verdicts.dedup();
    assert_eq!(verdicts, ["cleared", "impossible", "unknown"]);
}

/// Slices and budgets are in one unit, and a step on a large board costs many of them.
#[test]
fn a_large_board_gives_up_after_fewer_steps() {
    let mut rng = rng();
    let [large, small] = [(30, 30, 62), (8, 18, 36)].map(|(rows, cols, symbols)| {
        let dealer = dealer(rows, cols, symbols, &[Heading::Left]);
        let mut deals = iter::repeat_with(|| dealer.even(&mut rng).unwrap()).take(20);
        let board = deals.find(|board| board.solve(Budget(10_000)) == Verdict::Unknown).unwrap();
        let (_, slices) = run(Search::new(&board, Budget(10_000)), 1000);
        assert!((8..=12).contains(&slices), "{slices} slices");
        run(Search::new(&board, Budget(10_000)), 0).1
    });
    assert!(4 * large < small, "{large} and {small} steps");
}

#[test]
fn a_clone_goes_on_alike_and_a_verdict_is_repeated() {
    let board = hard_deal(8, 18, 36, &[Heading::Down], 0);
    let mut search = Search::new(&board, Budget::default());
    assert_eq!(search.resume(Budget(75)), None);
    let (verdict, _) = run(search.clone(), 10);
    assert_eq!(search.resume(Budget(u64::MAX)), Some(verdict.clone()));
    assert_eq!(search.resume(Budget(0)), Some(verdict));
}

/// The As and then the Bs pair up as planned, although each pop moves them all.
#[test]
fn a_plan_follows_its_blocks() {
    let board = board("AR BR AR BR BR AR BR AR CR CR");
    let cells = |(a, b): (i32, i32)| (Cell::from((0, a)), Cell::from((0, b)));
    let plan = [(8, 9), (0, 7), (2, 5), (1, 6), (3, 4)].map(cells);
    let (verdict, _) = run(Search::repairing(&board, Budget(0), plan), 1);
    let pops = verdict.pops().iter().map(|link| link.ends());
    assert!(pops.eq([(8, 9), (2, 9), (5, 8), (6, 9), (8, 9)].map(cells)), "{verdict:?}");
}

#[test]
fn a_plan_of_nonsense_does_no_harm() {
    for skip in 0..10 {
        let board = hard_deal(6, 6, 10, &Heading::ALL, skip);
        let cells = || (-1..8).flat_map(|row| (-1..8).map(move |col| Cell::from((row, col))));
        let plan = cells().flat_map(|a| cells().map(move |b| (a, b)));
        let (verdict, _) = run(Search::repairing(&board, Budget::default(), plan), 50);
        assert_eq!(clears(&board, &verdict), clears(&board, &board.solve(Budget::default())));
    }
}
