//! The one part of `nori` that is tested from within. A binary of unit tests would build all of
//! `nori` a second time.

#[path = "../../src/linkpop/stress/smaller.rs"]
mod smaller;

use linkpop_engine::Board;
use smaller::smaller_inputs;

#[test]
fn a_board_among_several_shrinks_to_two_blocks_in_another_order() {
    let boards = |texts: [&str; 2]| Vec::from(texts.map(|text| text.parse::<Board>().unwrap()));
    let steps: Vec<_> = smaller_inputs(boards(["AS AS\nAS BS", "AS"])).collect();
    assert!(steps.contains(&boards(["BS AS", "AS"])));
    assert!(!steps.contains(&boards(["AS AS\nAS BS", "AS"])));
}
