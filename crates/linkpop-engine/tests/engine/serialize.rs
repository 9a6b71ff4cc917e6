//! Saving and loading.

use linkpop_engine::strategies::games;
use linkpop_engine::{
    Action, Block, Board, Budget, Cell, Game, Heading, Link, Mode, Size, Symbol, Tile, Verdict,
};
use proptest::prelude::*;
use serde_json::{from_str, to_string};

use crate::boards::{board, config, dealer, positions, rng};
use crate::hints::hints_clear;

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

/// Version 0.1.0 wrote both files from one game.
#[test]
fn a_released_game_opens_in_a_format_without_field_names() {
    let bytes = include_bytes!("../../../../testdata/released/0.1.0/linkpop-game.postcard");
    let json = include_str!("../../../../testdata/released/0.1.0/linkpop-game.json");
    // What follows the game in a stream is not taken for more of it.
    let twice: [Game; 2] = postcard::from_bytes(&bytes.repeat(2)).unwrap();
    for game in twice {
        assert_eq!(game, from_str(json).unwrap());
        assert_eq!(postcard::to_allocvec(&game).unwrap(), bytes);
    }
}

#[test]
fn a_damaged_save_is_refused_or_is_a_sound_game() {
    let mut game = Game::new(board("AD BD CD\nBD AD CD"));
    game.play((0, 2), (1, 2)).unwrap();
    game.reshuffle(&mut rng()).unwrap();
    game.pop(game.hint().unwrap()).unwrap();
    game.undo();
    let bytes = postcard::to_allocvec(&game).unwrap();
    for at in 0..bytes.len() {
        assert!(postcard::from_bytes::<Game>(&bytes[..at]).is_err());
        for bit in 0..8 {
            let mut damaged = bytes.clone();
            damaged[at] ^= 1 << bit;
            if let Ok(mut game) = postcard::from_bytes::<Game>(&damaged) {
                while game.redo().is_some() {}
                assert!(!game.history().contains(&Action::Reshuffle) || hints_clear(game));
            }
        }
    }
}

fn reloaded(game: &Game) -> Game {
    from_str(&to_string(game).unwrap()).unwrap()
}

/// Two blocks of each symbol, moving every way: such a deal is built around its plan.
#[test]
fn a_plan_that_is_hard_to_find_is_kept_through_saving_and_straying() {
    let mut rng = rng();
    let deals = std::iter::repeat_with(|| Game::deal(&dealer(10, 12, 60, &Heading::ALL), &mut rng));
    let mut game =
        deals.flatten().find(|game| game.board().solve(Budget(0)) == Verdict::Unknown).unwrap();
    let plan = game.verdict().pops().to_vec();
    for (done, &link) in plan.iter().enumerate() {
        if done < 20
            && let Some(stray) = game.board().links().find(|&other| other != link)
        {
            game.pop(stray).unwrap();
            game = reloaded(&game);
            game.undo();
        }
        game = reloaded(&game);
        assert!(matches!(game.verdict_within(Budget(1)), Some(Verdict::Cleared(_))));
        game.pop(link).unwrap();
    }
    game = reloaded(&game);
    while game.undo().is_some() {}
    assert_eq!(game.verdict_within(Budget(1)).map(Verdict::pops), Some(&plan[..]));
}

#[test]
fn a_reshuffle_is_saved_and_checked() {
    let json = concat!(
        r#"{"start":["AS BS CS","BS AS CS"],"history":[[[0,2],[1,2]]],"undone":[],"#,
        r#""reshuffles":[{"after":1,"undone":true,"blocks":[4,0,1,3]}],"#,
        r#""plans":[{"after":2,"pops":[[[1,0],[1,1]],[[0,0],[0,1]]]}]}"#
    );
    let mut game: Game = from_str(json).unwrap();
    assert_eq!(to_string(&game).unwrap(), json);
    game.redo();
    assert_eq!(game.board().to_string(), "AA.\nBB.");
    assert_eq!(game.hint().unwrap().from(), (1, 0).into());

    for (right, wrong, message) in [
        ("4,0,1,3", "4,4,1,3", "each block that is left once"),
        ("4,0,1,3", "4,0,1", "each block that is left once"),
        ("4,0,1,3", "4,0,1,2", "each block that is left once"),
        ("4,0,1,3", "4,0,1,9000", "each block that is left once"),
        ("4,0,1,3", "0,1,3,4", "a saved plan fails"),
        (r#""after":1"#, r#""after":7"#, "in the order of the steps"),
        (",[[0,0],[0,1]]]", "]", "leave 2 blocks"),
    ] {
        let error = from_str::<Game>(&json.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.contains(message), "{wrong}: {error}");
    }
    let stuck = r#"{"start":["AS BS","BS AS"],"history":[],"undone":[],
                    "reshuffles":[{"after":0,"undone":false,"blocks":[0,1,2,3]}]}"#;
    let then_freed = stuck.replace(
        "]}]}",
        r#"]},{"after":1,"undone":false,"blocks":[0,3,1,2]}],
           "plans":[{"after":2,"pops":[[[0,0],[0,1]],[[1,0],[1,1]]]}]}"#,
    );
    for json in [stuck, &then_freed] {
        assert!(from_str::<Game>(json).unwrap_err().to_string().contains("expected a plan"));
    }
}

/// That is how MessagePack writes a game inside an internally tagged enum.
#[test]
fn a_list_of_unnamed_fields_opens_with_or_without_the_optional_ones() {
    let plain = Game::new(board("AS AS BS BS"));
    let mut planned = plain.clone();
    planned.set_plan([((0, 2), (0, 3)), ((0, 0), (0, 1))]).unwrap();
    let mut reshuffled = plain.clone();
    reshuffled.reshuffle(&mut rng()).unwrap();
    for (game, count) in [(plain, 3), (planned, 4), (reshuffled, 5)] {
        let named = serde_json::to_value(&game).unwrap();
        let names = ["start", "history", "undone", "reshuffles", "plans"];
        let fields = Vec::from_iter(names.iter().filter_map(|name| named.get(name)));
        let loaded: Game = from_str(&to_string(&fields).unwrap()).unwrap();
        assert_eq!((fields.len(), &loaded, loaded.hint()), (count, &game, game.hint()));
    }
}

#[test]
fn the_parts_have_short_forms() {
    type Parts = (Cell, Size, Symbol, Heading, Block, Tile, Mode, Board);
    let json =
        r###"[[2,5],[8,18],"z","D","AD","##","outward-vertical",["AR ##","inward-horizontal"]]"###;
    assert_eq!(to_string(&from_str::<Parts>(json).unwrap()).unwrap(), json);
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
    fn games_are_read_back_with_their_blocks_and_plans(game in games(1..=6, 1..=6)) {
        let positional = postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap();
        for loaded in [reloaded(&game), positional] {
            prop_assert_eq!(&loaded, &game);
            prop_assert!(loaded.blocks().eq(game.blocks()));
            prop_assert_eq!(hints_clear(loaded), hints_clear(game.clone()));
        }
    }

    #[test]
    fn boards_and_links_are_read_back(board in positions(1..=8)) {
        let saved = (board.links().collect::<Vec<_>>(), board);
        prop_assert_eq!(from_str::<(Vec<Link>, Board)>(&to_string(&saved).unwrap()).unwrap(), saved);
    }
}
