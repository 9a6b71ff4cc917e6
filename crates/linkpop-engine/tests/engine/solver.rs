//! The solver against exhaustive search.

use std::collections::HashSet;
use std::iter;

use linkpop_engine::{Board, Budget, Cell, Dealer, Heading, Mode, Tile, Verdict};
use proptest::prelude::Strategy;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::boards::{board, config, dealer, model, paired_positions, rng};

/// Whether the verdict is `Cleared`, with pops that do clear the board. It must not be `Unknown`.
pub(crate) fn clears(board: &Board, verdict: &Verdict) -> bool {
    let end = board.replay(verdict.pops().iter().map(|link| link.ends())).unwrap();
    assert!(end.is_cleared() || *verdict == Verdict::Impossible, "{verdict} for {board:?}");
    end.is_cleared()
}

pub(crate) fn defeats_the_strategy(board: &Board) -> bool {
    let mut end = board.clone();
    end.play_out();
    !end.is_cleared() && end != *board
}

/// Boards that the strategy clears never reach the search, so only the others are drawn.
#[test]
fn verdicts_agree_with_exhaustive_search() {
    let mut runner = TestRunner::new(config(0));
    let boards = iter::repeat_with(|| paired_positions().new_tree(&mut runner).unwrap().current());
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

/// Deals with four of a kind or so, in each mode and some mixes of headings, with walls and gaps or without.
fn dealers(rows: usize, cols: usize, blocks_per_symbol: usize) -> Vec<Dealer> {
    let open = dealer(rows, cols, 1, &[Heading::Stay]).even(&mut rng()).unwrap();
    let shaped = |odd: Tile| {
        let is_odd = |cell: Cell| [(1, 1), (2, 3)].contains(&cell.into());
        Board::from_tiles(open.size(), |cell| if is_odd(cell) { odd } else { open.tile(cell) })
    };
    let mixes =
        [&[Heading::Stay, Heading::Left][..], &[Heading::Left, Heading::Right], &Heading::ALL];
    let mut dealers = Vec::new();
    for shape in [shaped(Tile::Wall), shaped(Tile::Empty), open.clone()] {
        let symbols = shape.blocks_left().div_ceil(blocks_per_symbol);
        let onto = |headings| Dealer::onto(&shape, symbols, headings).unwrap();
        dealers.extend(Mode::ALL.map(|mode| onto(&[Heading::Stay]).with_mode(mode)));
        dealers.extend(mixes.map(onto));
    }
    dealers
}

#[test]
fn verdicts_with_walls_and_modes_agree_with_the_naive_model() {
    let mut rng = rng();
    let mut impossible = 0;
    for dealer in dealers(4, 5, 3) {
        let deals = iter::repeat_with(|| dealer.even(&mut rng).unwrap());
        for board in deals.filter(defeats_the_strategy).take(12) {
            let verdict = board.solve(Budget::default());
            assert_eq!(clears(&board, &verdict), model(&board).can_be_cleared(), "{board:?}");
            impossible += usize::from(verdict == Verdict::Impossible);
        }
    }
    assert!((30..400).contains(&impossible), "{impossible} of 432: both answers should be common");
}

/// Whether the board can be cleared, by a search with no shortcut, unless that takes too long.
fn plain_search(board: &Board, seen: &mut HashSet<String>) -> Option<bool> {
    if board.is_cleared() || !seen.insert(format!("{board:#}")) {
        return Some(board.is_cleared());
    }
    for link in board.links() {
        if seen.len() > 3000 || plain_search(&board.replay([link.ends()]).unwrap(), seen)? {
            return (seen.len() <= 3000).then_some(true);
        }
    }
    Some(false)
}

/// Boards with room for the shortcuts to matter.
#[test]
fn proofs_on_larger_boards_hold() {
    let mut rng = rng();
    let mut proofs = 0;
    for dealer in [dealers(6, 6, 4), dealers(6, 8, 3)].concat() {
        let deals = iter::repeat_with(|| dealer.even(&mut rng).unwrap());
        for board in deals.filter(defeats_the_strategy).take(15) {
            if !clears(&board, &board.solve(Budget::default())) {
                let can_be_cleared = plain_search(&board, &mut HashSet::new());
                assert_ne!(can_be_cleared, Some(true), "{board:?}");
                proofs += usize::from(can_be_cleared.is_some());
            }
        }
    }
    assert!(proofs > 100, "only {proofs} proofs were checked");
}

/// Only a search of some length makes guesses, and a wrong one would make it miss the way. A board's mirror
/// image has the same verdict, and is searched in another order.
#[test]
fn long_searches_agree_with_their_mirror_images() {
    let mut rng = rng();
    for (heading, symbols) in [(Heading::Stay, 22), (Heading::Stay, 26), (Heading::Down, 26)] {
        let dealer = dealer(8, 12, symbols, &[heading]);
        let deals = iter::repeat_with(|| dealer.even(&mut rng).unwrap());
        let [mut cleared, mut impossible] = [0, 0];
        for board in deals.filter(|board| board.solve(Budget(150)) == Verdict::Unknown).take(60) {
            let mirrored =
                Board::from_fn(board.size(), |cell| board.get((cell.row, 11 - cell.col)));
            let verdicts = [&board, &mirrored].map(|board| board.solve(Budget(5000)));
            if !verdicts.contains(&Verdict::Unknown) {
                let is_cleared = clears(&board, &verdicts[0]);
                assert_eq!(is_cleared, clears(&mirrored, &verdicts[1]), "{board:?}");
                *if is_cleared { &mut cleared } else { &mut impossible } += 1;
            }
        }
        assert!(
            cleared + impossible >= 45 && cleared.min(impossible) >= 5,
            "{heading} with {symbols} symbols: {cleared} cleared and {impossible} impossible of 60"
        );
    }
}

/// Rooms of one cell, of two with a move between them, and of two blocks that do not match.
#[test]
fn a_block_that_walls_shut_in_is_seen_at_once_whatever_the_headings() {
    let text = "HL AL DR LU EU ES LU MR
                IU CL NS ## FL HS MU BS
                JD FL ## BL ## ML OD CU
                OS HR DS ## AR FS ID LU
                IU ND GD BL FU JD JS GU
                AR HU KD EU NS LL ES KD
                OD GU JU IU CU OS MD CR
                DD BU DU KL NU KR GL AR";
    let two_cells = |first: &str, second: &str| {
        let text = text.replace("JD FL ## BL ## ML", &format!("JD FL ## {first} {second} ##"));
        text.replace("## FL HS", "## ## HS").replace("## AR FS", "## ## AR")
    };
    let with_gap = two_cells("BR", "..").replace("LU MR", "LU ..");
    for walled_in in [text, &with_gap, &two_cells("BL", "ML")].map(board) {
        let mut symbols = Vec::from_iter(walled_in.blocks().map(|(_, block)| block.symbol));
        symbols.sort();
        assert!(symbols.chunks(2).all(|pair| pair[0] == pair[1]), "the counts alone prove nothing");
        for board in
            Mode::ALL.map(|mode| walled_in.clone().with_mode(mode)).iter().chain([&walled_in])
        {
            assert_eq!(board.solve(Budget(0)), Verdict::Impossible, "{board:?}");
        }
    }
}

/// Each has far too many positions to visit, and four blocks that will never go.
#[test]
fn a_small_deadlock_is_seen_at_once() {
    for mode in [Mode::Still, Mode::Down] {
        let filler = "CS DS ".repeat(4);
        let board = board(&format!("{filler}AS BS\n{filler}BS AS")).with_mode(mode);
        assert_eq!(board.solve(Budget(0)), Verdict::Impossible, "{board:?}");
    }
}

/// With few symbols a large board has tens of thousands of legal pairs in mid-game.
#[test]
fn large_boards_that_defeat_the_strategy_are_cleared() {
    let mut rng = rng();
    for symbols in [2, 26] {
        let dealer = dealer(30, 30, symbols, &[Heading::Down]);
        let board = iter::repeat_with(|| dealer.even(&mut rng).unwrap())
            .find(defeats_the_strategy)
            .unwrap();
        assert!(clears(&board, &board.solve(Budget::default())));
    }
}

/// Two separate pairs of As are open, but with six As that does not make either safe to pop.
#[test]
fn six_blocks_of_a_symbol_can_be_paired_badly() {
    let board = board("CS AS AS AS\nAS BS DS AS\nBS DS AS CS");
    assert!(defeats_the_strategy(&board));
    assert!(clears(&board, &board.solve(Budget::default())));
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
