//! The fast engine against the naive model.

use linkpop_engine::{Board, Cell, Link, Refusal};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::boards::{board, config, model, positions};

fn ends(link: Link) -> ((i32, i32), (i32, i32)) {
    (link.from().into(), link.to().into())
}

/// Whether the path runs in straight lines over empty cells only.
fn is_open(board: &Board, link: Link) -> bool {
    link.path().zip(link.path().skip(1)).all(|(a, b)| {
        let (a, b) = (a.min(b), a.max(b));
        let cells =
            (a.row..=b.row).flat_map(|row| (a.col..=b.col).map(move |col| Cell { row, col }));
        let mut inside = cells.filter(|&cell| cell != link.from() && cell != link.to());
        (a.row == b.row) != (a.col == b.col) && inside.all(|cell| board.get(cell).is_none())
    })
}

/// Pops `link` in each way that the engine has, and in the model.
fn pop_everywhere(board: &mut Board, link: Link) {
    let (mut naive, mut watched, blocks) = (model(board), board.clone(), board.blocks_left());
    board.pop(link).unwrap();
    let rounds = watched.pop_with_moves(link).unwrap();
    let rounds: Vec<Vec<_>> = rounds
        .iter()
        .map(|round| round.iter().map(|step| (step.from.into(), step.to.into())).collect())
        .collect();
    assert_eq!(rounds, naive.pop(ends(link)));
    assert_eq!(model(board), naive);
    assert_eq!(*board, watched);
    assert_eq!(board.blocks_left(), blocks - 2);
}

fn follow_strategy(mut board: Board) {
    while let Some(link) = board.best_link() {
        assert_eq!(Some(ends(link)), model(&board).best_pair());
        assert_eq!(board.link(link.to(), link.from()), Ok(link));
        pop_everywhere(&mut board, link);
    }
    assert_eq!(model(&board).best_pair(), None);
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn the_strategy_pops_the_same_pairs(board in positions(1..=9)) {
        follow_strategy(board);
    }

    #[test]
    fn any_game_has_the_same_pairs_and_moves(
        mut board in positions(1..=7),
        choices in any::<[Index; 12]>(),
    ) {
        for choice in choices {
            let links: Vec<Link> = board.links().collect();
            let listed: Vec<_> = links.iter().map(|&link| (ends(link), link.segments())).collect();
            prop_assert_eq!(listed, Vec::from_iter(model(&board).links()));
            prop_assert!(links.iter().all(|&link| is_open(&board, link)));
            if !links.is_empty() {
                pop_everywhere(&mut board, *choice.get(&links));
            }
        }
    }

    #[test]
    fn asking_about_every_pair_gives_the_list(board in positions(1..=8)) {
        let cells = board.size().cells();
        let pairs = cells.clone().flat_map(|a| cells.clone().map(move |b| (a, b)));
        let found = pairs.filter(|(a, b)| a < b).filter_map(|(a, b)| board.link(a, b).ok());
        prop_assert!(found.eq(board.links()));
    }

    #[test]
    fn a_foreign_link_pops_only_if_it_holds(other in positions(1..=6), board in positions(1..=6)) {
        for link in other.links() {
            let holds = board.link(link.from(), link.to()).is_ok() && is_open(&board, link);
            let mut popped = board.clone();
            prop_assert_eq!(popped.pop(link).is_ok(), holds);
            prop_assert_eq!(popped != board, holds);
        }
    }
}

proptest! {
    #![proptest_config(config(8))]

    #[test]
    fn the_largest_boards_play_alike(board in positions(29..=30)) {
        prop_assert!(board.links().map(ends).eq(model(&board).links().into_keys()));
        follow_strategy(board);
    }
}

#[test]
fn a_start_on_which_every_block_is_about_to_move() {
    for heading in ["U", "D", "L", "R"] {
        let mut cells = vec![format!("A{heading}"); 900];
        (0..30).for_each(|line| cells[31 * line] = "..".into());
        let text: Vec<String> = cells.chunks(30).map(|row| row.join(" ")).collect();
        let mut board = board(&text.join("\n"));
        let link = board.best_link().unwrap();
        pop_everywhere(&mut board, link);
    }
}

#[test]
fn a_stale_link_is_refused_even_if_another_path_is_open() {
    let link = board("AS .. AS").best_link().unwrap();
    assert_eq!(board("AS BS AS").pop(link), Err(Refusal::Blocked));
}

#[test]
fn a_link_that_leaves_the_margin_is_refused() {
    let tall = board("BS CS DS\nAS ES AS\n.. FS ..").link((1, 0), (1, 2)).unwrap();
    assert_eq!(board("BS CS DS\nAS ES AS").pop(tall), Err(Refusal::Blocked));
    let wide = board("BS AS ..\nCS ES FS\nDS AS ..").link((0, 1), (2, 1)).unwrap();
    assert_eq!(board("BS AS\nCS ES\nDS AS").pop(wide), Err(Refusal::Blocked));
}
