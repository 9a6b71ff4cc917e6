//! The fast engine against the naive model.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use linkpop_engine::{Board, Cell, Heading, Link, Mode, Refusal, Size, Status, Tile};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::boards::{board, config, dealer, model, positions, rng};

fn ends(link: Link) -> ((i32, i32), (i32, i32)) {
    (link.from().into(), link.to().into())
}

/// Whether the path runs in straight lines over empty cells of the board and its margin only.
fn is_open(board: &Board, link: Link) -> bool {
    let is_free = |cell: Cell| {
        (-1..=board.size().rows() as i32).contains(&cell.row)
            && (-1..=board.size().cols() as i32).contains(&cell.col)
            && board.tile(cell) == Tile::Empty
    };
    link.path().zip(link.path().skip(1)).all(|(a, b)| {
        let (a, b) = (a.min(b), a.max(b));
        let cells =
            (a.row..=b.row).flat_map(|row| (a.col..=b.col).map(move |col| Cell { row, col }));
        let mut inside = cells.filter(|&cell| cell != link.from() && cell != link.to());
        (a.row == b.row) != (a.col == b.col) && inside.all(is_free)
    })
}

/// Pops `link` in each way that the engine has, and in the model.
fn pop_everywhere(board: &mut Board, link: Link) {
    let mut naive = model(board);
    let mut watched = board.clone();
    let blocks = board.blocks_left();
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
    fn a_foreign_link_pops_only_if_it_holds(board in positions(1..=4)) {
        for link in every_link() {
            let [from, to] = [link.from(), link.to()].map(|end| Some(board.get(end)?.symbol));
            let holds = from.is_some() && from == to && is_open(&board, link);
            let mut popped = board.clone();
            prop_assert_eq!(popped.pop(link).is_ok(), holds, "{}", link);
            prop_assert_eq!(popped != board, holds);
        }
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_link_has_the_fewest_segments_and_then_the_least_length(board in positions(3..=7)) {
        for link in board.links() {
            let open = lines_between(link.from(), link.to()).filter(|&line| is_open(&board, line));
            prop_assert_eq!(open.map(cost).min(), Some(cost(link)), "{}", link);
        }
    }
}

/// The lines of up to three segments from `a` to `b`, whose middle one lies on a line from -1 to 7.
fn lines_between(a: Cell, b: Cell) -> impl Iterator<Item = Link> {
    let bends = move |line| [[(line, a.col), (line, b.col)], [(a.row, line), (b.row, line)]];
    (-1..=7).flat_map(bends).filter_map(move |[first, second]| {
        let mut path = [a, first.into(), second.into(), b].map(|cell| cell.to_string()).to_vec();
        path.dedup();
        path.join(" → ").parse().ok()
    })
}

/// A link's segments and its length.
fn cost(link: Link) -> (usize, u32) {
    let length = |(a, b): (Cell, Cell)| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
    (link.segments(), link.path().zip(link.path().skip(1)).map(length).sum())
}

/// Every line between two cells of a 4 × 4 board, also those that run beyond its margin.
fn every_link() -> impl Iterator<Item = Link> {
    static LINKS: LazyLock<BTreeSet<Link>> = LazyLock::new(|| {
        let cells = Size::new(4, 4).unwrap().cells();
        let pairs = cells.clone().flat_map(|a| cells.clone().map(move |b| (a, b)));
        let links: BTreeSet<Link> = pairs.flat_map(|(a, b)| lines_between(a, b)).collect();
        assert!(links.len() > 1000);
        links
    });
    LINKS.iter().copied()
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
fn a_pair_is_refused_for_the_first_reason_that_applies() {
    let board = board("AS BS ##\nBS AS ..");
    let [a, b] = ["A", "B"].map(|symbol| symbol.parse().unwrap());
    for (first, second, refusal) in [
        ((0, 2), (2, 0), Refusal::OffBoard((2, 0).into())),
        ((0, -1), (0, -1), Refusal::OffBoard((0, -1).into())),
        ((0, 2), (0, 2), Refusal::SameCell),
        ((0, 0), (0, 2), Refusal::EmptyCell((0, 2).into())),
        ((1, 2), (0, 0), Refusal::EmptyCell((1, 2).into())),
        ((0, 0), (0, 1), Refusal::DifferentSymbols(a, b)),
        ((0, 0), (1, 1), Refusal::NoPath),
    ] {
        assert_eq!(board.link(first, second), Err(refusal));
    }
}

#[test]
fn boards_that_play_differently_are_unequal() {
    let texts = ["AR BL", "AR CL", "AR BS", "AR BL ..", "AR BL\ninward-horizontal"];
    for (a, b) in texts.into_iter().flat_map(|a| texts.map(|b| (a, b))) {
        assert_eq!(board(a) == board(b), a == b, "{a} and {b}");
        let mut copy = board(a);
        copy.clone_from(&board(b));
        assert_eq!((copy.mode(), copy), (board(b).mode(), board(b)));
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

#[test]
fn walls_never_match_and_stop_links_and_blocks() {
    let mut board = board("## ## ##\nAD ## AD\n## ## BD\nCS CS ..\n## ## ##");
    assert_eq!(board.links().count(), 1);
    board.play_out();
    assert_eq!(
        (board.to_string().as_str(), board.status()),
        ("###\nA#.\n##A\n..B\n###", Status::Stuck)
    );
}

#[test]
fn each_mode_closes_a_gap_its_own_way() {
    let after = Mode::ALL.map(|mode| {
        let mut board =
            board("AS BS CS DS ES\nFS GS ZS ZS HS\nIS JS KS LS MS\nNS OS PS QS RS").with_mode(mode);
        assert_eq!(board.mode(), Some(mode));
        board.pop_best();
        format!("{} {mode}", board.to_string().replace('\n', " "))
    });
    insta::assert_snapshot!(after.join("\n"), @"
    ABCDE FG..H IJKLM NOPQR still
    ABCDE FGKLH IJPQM NO..R up
    AB..E FGCDH IJKLM NOPQR down
    ABCDE FGH.. IJKLM NOPQR left
    ABCDE ..FGH IJKLM NOPQR right
    ABCDE FG..H IJKLM NOPQR outward-horizontal
    ABCDE FG..H IJKLM NOPQR outward-vertical
    ABCDE .FGH. IJKLM NOPQR inward-horizontal
    AB..E FGCDH IJKLM NOPQR inward-vertical
    ");
}

#[test]
fn no_pop_changes_the_mode() {
    let mixed = board("AR AS BD\nCD CD BD");
    let in_modes = Mode::ALL.map(|mode| (mixed.clone().with_mode(mode), Some(mode)));
    for (start, mode) in in_modes.into_iter().chain([(mixed, None)]) {
        assert!(start.trace().last().unwrap().after.is_cleared());
        assert!(start.trace().all(|step| step.after.mode() == mode), "{start:?}");
    }
}

#[test]
fn a_board_starts_in_the_mode_that_its_headings_fit() {
    for (text, mode) in [
        ("AS ## ..", Some(Mode::Still)),
        ("AD ## BD", Some(Mode::Down)),
        ("AL BL CR", Some(Mode::OutwardHorizontal)),
        ("AU\nBU\nCD", Some(Mode::OutwardVertical)),
        ("AL BR CR", None),
        ("AR BR CL", None),
        ("AR BR CL\ninward-horizontal", Some(Mode::InwardHorizontal)),
    ] {
        assert_eq!(board(text).mode(), mode, "{text}");
    }
}

#[test]
fn a_deal_is_in_the_mode_of_its_own_headings() {
    let mode = |headings| dealer(4, 4, 3, headings).random(&mut rng()).mode();
    assert_eq!([mode(&[Heading::Down]), mode(&Heading::ALL)], [Some(Mode::Down), None]);
}

#[test]
fn many_boards_play_out_as_each_does_alone() {
    let mut runner = TestRunner::new(config(0));
    let boards = (0..12).map(|_| positions(20..=30).new_tree(&mut runner).unwrap().current());
    let mut together: Vec<Board> = boards.collect();
    let mut alone = together.clone();
    linkpop_engine::play_out_all(&mut together);
    alone.iter_mut().for_each(Board::play_out);
    assert_eq!(together, alone);
}
