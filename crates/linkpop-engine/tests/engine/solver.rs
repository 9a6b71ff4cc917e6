//! The solver against exhaustive search.

use linkpop_engine::{Board, Budget, Verdict};
use proptest::prelude::Strategy;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::boards::{board, config, model, paired_positions};

fn defeats_the_strategy(board: &Board) -> bool {
    let mut end = board.clone();
    end.play_out();
    !end.is_cleared() && end != *board
}

/// Boards that the strategy clears never reach the search, so only the others are drawn.
#[test]
fn verdicts_agree_with_exhaustive_search() {
    let mut runner = TestRunner::new(config(0));
    let boards =
        std::iter::repeat_with(|| paired_positions().new_tree(&mut runner).unwrap().current());
    let mut solved = 0;
    for board in boards.filter(defeats_the_strategy).take(400) {
        let verdict = board.solve(Budget::default());
        if model(&board).can_be_cleared() {
            let end = board.replay(verdict.pops().iter().map(|link| link.ends())).unwrap();
            assert!(end.is_cleared(), "{verdict} for {board:?}");
            solved += 1;
        } else {
            assert_eq!(verdict, Verdict::Impossible, "{board:?}");
        }
    }
    assert!((40..=360).contains(&solved), "{solved} solved: both answers should be common");
}

/// Boards with room for the search's shortcuts to matter, against a search that takes none.
#[cfg(feature = "rand")]
#[test]
fn proofs_on_larger_boards_hold() {
    use std::collections::HashSet;

    use linkpop_engine::{Dealer, Heading, Size};
    use rand::SeedableRng;

    fn is_hopeless(board: &Board, seen: &mut HashSet<String>) -> bool {
        !board.is_cleared()
            && (!seen.insert(format!("{board:#}"))
                || board
                    .links()
                    .all(|link| is_hopeless(&board.replay([link.ends()]).unwrap(), seen)))
    }

    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for headings in
        [&[Heading::Stay][..], &[Heading::Down], &[Heading::Stay, Heading::Left], &Heading::ALL]
    {
        let dealer = Dealer::new(Size::new(6, 6).unwrap(), 10, headings).unwrap();
        let deals = std::iter::repeat_with(|| dealer.even(&mut rng).unwrap());
        for board in deals.filter(defeats_the_strategy).take(200) {
            match board.solve(Budget(u64::MAX)) {
                Verdict::Cleared(pops) => {
                    assert!(
                        board.replay(pops.iter().map(|link| link.ends())).unwrap().is_cleared()
                    );
                }
                _ => assert!(is_hopeless(&board, &mut HashSet::new()), "{board:?}"),
            }
        }
    }
}

/// With few symbols a large board has tens of thousands of legal pairs in mid-game.
#[cfg(feature = "rand")]
#[test]
fn large_boards_that_defeat_the_strategy_are_cleared() {
    use linkpop_engine::{Dealer, Heading, Size};
    use rand::SeedableRng;

    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for symbols in [2, 26] {
        let dealer = Dealer::new(Size::new(30, 30).unwrap(), symbols, &[Heading::Down]).unwrap();
        let board = std::iter::repeat_with(|| dealer.even(&mut rng).unwrap())
            .find(defeats_the_strategy)
            .unwrap();
        let verdict = board.solve(Budget::default());
        assert!(board.replay(verdict.pops().iter().map(|link| link.ends())).unwrap().is_cleared());
    }
}

/// Two separate pairs of As are open, but with six As that does not make either safe to pop.
#[test]
fn six_blocks_of_a_symbol_can_be_paired_badly() {
    let board = board("CS AS AS AS\nAS BS DS AS\nBS DS AS CS");
    assert!(defeats_the_strategy(&board));
    let verdict = board.solve(Budget::default());
    assert!(board.replay(verdict.pops().iter().map(|link| link.ends())).unwrap().is_cleared());
}

#[test]
fn an_odd_count_is_impossible_at_no_cost() {
    assert_eq!(board("AS AS AS BS").solve(Budget(0)), Verdict::Impossible);
}

#[test]
fn an_empty_board_is_cleared_by_no_pops() {
    assert_eq!(board(".. ..").solve(Budget(0)), Verdict::Cleared(Vec::new()));
}

#[test]
fn a_spent_budget_is_no_proof() {
    // The strategy takes the adjacent As and leaves the other two crossed with the Bs.
    let board = board("AS AS AS BS\nCS CS BS AS");
    assert_eq!(board.solve(Budget(0)), Verdict::Unknown);
    assert_eq!(board.solve(Budget::default()).pops().len(), 4);
}
