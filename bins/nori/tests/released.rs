//! What earlier releases saved opens whole. The files in `testdata/released` never change.

use farm_tiling::region::{Region, Tiling};
use farm_tiling::{Cell, Farm, Layout};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use yut_core::{Rules, Station};

fn released(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/released/0.1.0");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

/// Opens a JSON file. Saving the value again must give all of the file back.
#[track_caller]
fn open<T: Serialize + DeserializeOwned>(name: &str) -> T {
    let json = released(name);
    let value: T = serde_json::from_slice(&json).unwrap();
    let saved_again = serde_json::to_value(&value).unwrap();
    assert_eq!(saved_again, serde_json::from_slice::<Value>(&json).unwrap());
    value
}

#[test]
fn a_farm_and_its_layout() {
    let farm = Farm::new(1, 4, [Cell::new(4, 7)]).unwrap();
    assert_eq!(open::<Farm>("farm.json"), farm);
    assert_eq!(open::<Layout>("layout.json").to_string(), farm.layout().to_string());
}

#[test]
fn a_region_and_its_tiling() {
    assert_eq!(open::<Region>("region.json").to_string(), "....\n..#.\n....\n....");
    assert_eq!(open::<Tiling>("tiling.json").to_string(), "aabb\nab#b\ncbba\nccaa");
}

#[test]
fn a_link_and_pop_board_and_game() {
    let board: linkpop_engine::Board = open("board.json");
    assert_eq!(format!("{board:#}"), "AS BD AS\nCL CS BU");

    let mut game: linkpop_engine::Game = open("linkpop-game.json");
    assert_eq!(game.board().blocks_left(), 144 - 2 * 8);
    assert!(game.redo().is_some());
    assert_eq!(game.board().blocks_left(), 144 - 2 * 9);
}

#[test]
fn a_yut_position_and_game() {
    let position: yut_core::Position = open("yut-position.json");
    assert_eq!(position.pieces_at(Station::Dwitdo).to_string(), "ab");

    let game: yut_core::Game = open("yut-game.json");
    assert_eq!((game.rules(), game.position()), (Rules::FAMILY, position));
}

#[test]
fn a_yut_table() {
    let bytes = released("one-piece.yut");
    let table = yut_solver::Table::from_bytes(&bytes).unwrap();
    assert_eq!(format!("{:.6}", table.opening()), "0.511870");
}
