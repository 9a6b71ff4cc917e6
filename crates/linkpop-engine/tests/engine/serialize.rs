//! Saving and loading.

use linkpop_engine::{Block, Board, Game, Link, Size};
use proptest::prelude::*;
use serde_json::{from_str, to_string};

use crate::boards::{board, config, positions};

#[test]
fn a_game_is_saved_with_what_was_undone() {
    let mut game = Game::new(board("AR BS BS AS"));
    while let Some(link) = game.hint() {
        game.pop(link).unwrap();
    }
    game.undo();
    let json = to_string(&game).unwrap();
    insta::assert_snapshot!(json, @r#"{"start":["AR BS BS AS"],"history":[[[0,1],[0,2]]],"undone":[[[0,2],[0,3]]]}"#);
    assert_eq!(from_str::<Game>(&json).unwrap(), game);
    assert!(from_str::<Game>(&json.replace("BS BS", "BS CS")).is_err());
}

#[test]
fn what_a_constructor_would_refuse_is_not_read() {
    assert!(from_str::<Size>("[31, 1]").is_err());
    assert!(from_str::<Block>(r#""AX""#).is_err());
    for rows in ["[]", r#"["AS BS", "AS"]"#, r#"["AS", "", "AS"]"#, r#"["AS\nBS", "AS"]"#] {
        assert!(from_str::<Board>(rows).is_err(), "{rows}");
    }
    for path in [
        "[[0,0]]",
        "[[0,0],[0,0]]",
        "[[0,0],[1,1]]",
        "[[0,1],[0,0]]",
        "[[0,0],[0,30]]",
        "[[0,0],[0,1],[0,2]]",
        "[[0,0],[-2,0],[-2,1],[0,1]]",
        "[[0,0],[0,1],[1,1],[1,2],[2,2]]",
    ] {
        assert!(from_str::<Link>(path).is_err(), "{path}");
    }
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn boards_and_links_are_read_back(board in positions(1..=8)) {
        let saved = (board.links().collect::<Vec<_>>(), board);
        prop_assert_eq!(from_str::<(Vec<Link>, Board)>(&to_string(&saved).unwrap()).unwrap(), saved);
    }
}
