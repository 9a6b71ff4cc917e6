//! Boards as text.

use linkpop_engine::{Board, Symbol};
use proptest::prelude::*;

use crate::boards::{board, config, positions};

#[test]
fn there_are_62_symbols() {
    let glyphs: String = (0..100).filter_map(Symbol::new).map(Symbol::to_char).collect();
    assert_eq!(glyphs, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789");
}

#[test]
fn every_step_of_a_game() {
    let start = board("AD BS CL AS\nzR CU 7S BL\n7U .. zS ..");
    let steps =
        start.trace().map(|step| format!("{}\n{:#}\n", step.before.diagram(step.link), step.after));
    let text: String = steps.collect();
    insta::assert_snapshot!(text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"));
}

#[test]
fn mistakes_in_a_board() {
    let wide = "AS ".repeat(31);
    let texts = ["", &wide, "AS BS\nAS", "AS\nAS BS", "AS BX", "AS é", "1 3\nAS BS AS"];
    let messages = texts.map(|text| text.parse::<Board>().unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n"), @"
    expected 1 to 30 rows and columns, found 0 × 0
    expected 1 to 30 rows and columns, found 1 × 31
    row 1 is not as long as row 0
    row 1 is not as long as row 0
    expected a block such as `AS`, or `..` or `##`, at [0, 1]
    expected a block such as `AS`, or `..` or `##`, at [0, 1]
    expected a block such as `AS`, or `..` or `##`, at [0, 0]
    ");
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn the_long_form_is_read_back(start in positions(1..=30)) {
        prop_assert_eq!(board(&format!("{start:#}")), start);
    }
}
