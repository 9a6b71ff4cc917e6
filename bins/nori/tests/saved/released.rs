//! What earlier releases saved opens whole. The files in `testdata/released` never change.

use farm_tiling::region::{Covering, Region, Tiling};
use farm_tiling::{Cell, Farm, Layout};
use serde_json::Value;
use yut_core::{Rules, Station, Sticks, Team};
use yut_player::{Level, Player};

use crate::formats::{Saved, assert_round_trips};

fn released(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/released");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

/// Opens a JSON file. Saving the value again must give all of the file back.
#[track_caller]
fn open<T: Saved>(name: &str) -> T {
    let json = released(name);
    let value: T = serde_json::from_slice(&json).unwrap();
    let saved_again = serde_json::to_value(&value).unwrap();
    assert_eq!(saved_again, serde_json::from_slice::<Value>(&json).unwrap());
    value
}

/// Opens both files of a value that 0.2.0 saved. They must agree, and be saved again as they are.
#[track_caller]
fn open_both<T: Saved>(name: &str) -> T {
    let value: T = open(&format!("0.2.0/{name}.json"));
    let bytes = released(&format!("0.2.0/{name}.postcard"));
    assert_eq!(postcard::take_from_bytes(&bytes), Ok((value.clone(), &[][..])));
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_round_trips(value.clone());
    value
}

#[test]
fn a_farm_and_its_layout() {
    let farm = Farm::new(1, 4, [Cell::new(4, 7)]).unwrap();
    assert_eq!(open::<Farm>("0.1.0/farm.json"), farm);
    assert_eq!(open::<Layout>("0.1.0/layout.json").to_string(), farm.layout().to_string());
}

#[test]
fn a_region_and_its_tiling() {
    assert_eq!(open::<Region>("0.1.0/region.json").to_string(), "....\n..#.\n....\n....");
    assert_eq!(open::<Tiling>("0.1.0/tiling.json").to_string(), "aabb\nab#b\ncbba\nccaa");
}

#[test]
fn a_link_and_pop_board_and_game() {
    let board: linkpop_engine::Board = open("0.1.0/board.json");
    assert_eq!(format!("{board:#}"), "AS BD AS\nCL CS BU");

    let mut game: linkpop_engine::Game = open("0.1.0/linkpop-game.json");
    assert_eq!(game.board().blocks_left(), 144 - 2 * 8);
    assert!(game.redo().is_some());
    assert_eq!(game.board().blocks_left(), 144 - 2 * 9);
}

#[test]
fn a_yut_position_and_game() {
    let position: yut_core::Position = open("0.1.0/yut-position.json");
    assert_eq!(position.pieces_at(Station::Dwitdo).to_string(), "ab");

    let game: yut_core::Game = open("0.1.0/yut-game.json");
    assert_eq!((game.rules(), game.position()), (Rules::FAMILY, position));
}

#[test]
fn a_yut_table() {
    let bytes = released("0.1.0/one-piece.yut");
    let table = yut_solver::Table::from_bytes(&bytes).unwrap();
    assert_eq!(format!("{:.6}", table.opening()), "0.511870");
}

#[test]
fn a_covering() {
    let covering: Covering = open_both("covering");
    assert_eq!((covering.trominoes().len(), covering.lower_bound()), (21, 1));
}

#[test]
fn a_walled_board_and_a_game_with_reshuffles() {
    let start: linkpop_engine::Board = open_both("walled-board");
    assert_eq!(
        (start.blocks_left(), start.mode()),
        (20, Some(linkpop_engine::Mode::InwardHorizontal))
    );

    let mut game: linkpop_engine::Game = open_both("linkpop-game");
    assert_eq!(game.board().blocks_left(), 20 - 2 * 4);
    assert_eq!(std::iter::from_fn(|| game.redo()).count(), 2);
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), 7);
    assert_eq!(game.board(), &start);
}

#[test]
fn yut_with_nak_and_four_teams() {
    let rules: Rules = open_both("yut-rules");
    assert_eq!(
        rules,
        Rules { nak: yut_core::Nak::new(0.1).ok(), double_bonus: true, ..Rules::FAMILY }
    );

    let state: yut_core::State = open_both("yut-state");
    assert_eq!((state.rules(), state.turn()), (rules, Team::Third));

    let mut game: yut_core::Game = open_both("yut-game");
    assert_eq!(std::iter::from_fn(|| game.redo()).count(), 3);

    let replay: yut_core::Replay = open_both("yut-replay");
    assert_eq!(replay.position().pieces_at(Station::Geol).to_string(), "A");

    assert_eq!(open_both::<Player>("yut-player"), Player::new(Level::Casual, Sticks::REAL));
}
