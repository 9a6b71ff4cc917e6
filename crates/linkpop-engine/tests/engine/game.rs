//! Playing by hand.

use std::collections::BTreeMap;

use linkpop_engine::strategies::games;
use linkpop_engine::{Action, BlockId, Cell, Change, Game, Refusal, ReplayError, Status};
use proptest::prelude::*;

use crate::boards::{board, config, positions};

#[test]
fn each_refusal_gives_its_reason() {
    let board = board("AS BS ..\nBS AS CS");
    let pairs = [(0, 3), (i32::MIN, i32::MAX), (0, 0), (0, 2), (0, 1), (1, 1)];
    let reasons = pairs.map(|other| board.link((0, 0), other).unwrap_err().to_string());
    insta::assert_snapshot!(reasons.join("\n"), @"
    [0, 3] is not on the board
    [-2147483648, 2147483647] is not on the board
    a block cannot pair with itself
    [0, 2] holds no block
    the symbols A and B differ
    no line of up to three segments joins the blocks
    ");
}

#[test]
fn nothing_moves_before_the_first_pop_and_everything_after_it() {
    let mut board = board("BD .. ..\n.. AS AS");
    assert_eq!(board.to_string(), "B..\n.AA");
    board.pop_best().unwrap();
    assert_eq!(board.to_string(), "...\nB..");
}

#[test]
fn being_stuck_is_judged_once_the_blocks_have_fallen() {
    // Straight after the pop the four blocks are crossed; only the fall frees them.
    let mut board = board("AS BD\nBS AD\nCS CS");
    board.pop_best().unwrap();
    assert_eq!((board.to_string().as_str(), board.status()), ("A.\nBB\n.A", Status::Playing));
}

#[test]
fn a_link_takes_the_shortest_way_round() {
    let board = board("CS DS ES\nFS GS HS\nIS JS ..\nAS BS AS");
    assert_eq!(
        board.link((3, 2), (3, 0)).unwrap().to_string(),
        "[3, 0] → [4, 0] → [4, 2] → [3, 2]"
    );
}

#[test]
fn a_replay_names_the_pop_that_fails() {
    let error = board("AR BS BS AS").replay([((0, 1), (0, 2)), ((0, 0), (0, 3))]).unwrap_err();
    assert_eq!(error, ReplayError { index: 1, refusal: Refusal::EmptyCell((0, 0).into()) });
    assert_eq!(error.to_string(), "pop 2 is refused: [0, 0] holds no block");
}

#[test]
fn only_a_legal_pop_forgets_what_was_undone() {
    let mut game = Game::new(board("AS AS BS BS"));
    let [a, b] = [0, 2].map(|col| game.board().link((0, col), (0, col + 1)).unwrap());
    game.pop(a).unwrap();
    game.pop(b).unwrap();
    assert_eq!(game.undo().unwrap().action, Action::Pop(b));
    assert!(game.pop(a).is_err());
    assert_eq!((game.history(), game.undone()), (&[Action::Pop(a)][..], &[Action::Pop(b)][..]));
    game.undo();
    game.pop(b).unwrap();
    assert_eq!((game.redo(), game.board().to_string().as_str()), (None, "AA.."));
}

type Sprites = BTreeMap<BlockId, Cell>;

fn sprites(game: &Game) -> Sprites {
    game.blocks().map(|(id, cell, _)| (id, cell)).collect()
}

/// What an app does with a change, knowing nothing else about the game.
fn animate(sprites: &mut Sprites, change: Change) {
    for (id, cell) in change.removed {
        assert_eq!(sprites.remove(&id), Some(cell));
    }
    for shift in change.rounds.into_iter().flatten() {
        assert_eq!(sprites.insert(shift.id, shift.to), Some(shift.from));
        let distance =
            (shift.to.row - shift.from.row).abs() + (shift.to.col - shift.from.col).abs();
        assert!(distance == 1 || change.action == Action::Reshuffle);
    }
    for (id, cell) in change.restored {
        assert_eq!(sprites.insert(id, cell), None);
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn the_changes_keep_an_apps_sprites_on_their_blocks(mut game in games(1..=7, 1..=7)) {
        let symbols = Vec::from_iter(game.start().blocks().map(|(_, block)| block.symbol));
        let mut shown = sprites(&game);
        for go in [Game::undo, Game::redo] {
            while let Some(change) = go(&mut game) {
                animate(&mut shown, change);
                prop_assert_eq!(&shown, &sprites(&game));
                for (id, cell, block) in game.blocks() {
                    prop_assert_eq!((game.cell_of(id), block.symbol), (Some(cell), symbols[id.index()]));
                }
            }
        }
        if let Some(link) = game.board().best_link() {
            animate(&mut shown, game.play(link.to(), link.from()).unwrap());
            prop_assert_eq!(shown, sprites(&game));
        }
    }

    #[test]
    fn undo_and_redo_retrace_the_game(start in positions(1..=8)) {
        let steps: Vec<_> = start.trace().collect();
        let mut game = Game::new(start);
        while let Some(link) = game.board().best_link() {
            game.pop(link).unwrap();
        }
        for step in steps.iter().rev() {
            prop_assert_eq!((game.undo().unwrap().action.link(), game.board()), (Some(step.link), &step.before));
        }
        prop_assert_eq!(game.undo(), None);
        for step in &steps {
            prop_assert_eq!((game.redo().unwrap().action.link(), game.board()), (Some(step.link), &step.after));
        }
    }
}
