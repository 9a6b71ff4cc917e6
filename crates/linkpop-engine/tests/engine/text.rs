//! Boards as text.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use linkpop_engine::{
    Action, Block, BlockId, Board, Cell, Game, Heading, Link, Mode, Move, Size, Status, Symbol,
    Tile,
};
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
    let texts = [
        "",
        &wide,
        "AS BS\nAS",
        "AS\nAS BS",
        "AS BX",
        "AS é",
        "1 3\nAS BS AS",
        "AR AR\ninward-horizontal",
    ];
    let messages = texts.map(|text| text.parse::<Board>().unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n"), @"
    expected 1 to 30 rows and columns, found 0 × 0
    expected 1 to 30 rows and columns, found 1 × 31
    row 1 is not as long as row 0
    row 1 is not as long as row 0
    expected a block such as `AS`, or `..` or `##`, at [0, 1]
    expected a block such as `AS`, or `..` or `##`, at [0, 1]
    expected a block such as `AS`, or `..` or `##`, at [0, 0]
    the block at [0, 1] does not head as the mode `inward-horizontal` has it
    ");
}

fn assert_reads_back<T: FromStr<Err: Debug> + Display + Debug + PartialEq>(
    values: impl IntoIterator<Item = T>,
) {
    for value in values {
        assert_eq!(value.to_string().parse::<T>().unwrap(), value);
        assert!(format!("{value}?").parse::<T>().is_err() && "".parse::<T>().is_err());
    }
}

#[test]
fn walls_are_drawn_beside_a_link() {
    let board = board("## AS ##\nAS .. ##");
    let diagram = board.diagram(board.best_link().unwrap());
    assert_eq!(
        Vec::from_iter(diagram.lines().map(str::trim_end)),
        ["", "    ##[AS]##", "   [AS]┘  ##", ""]
    );
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn every_part_is_read_back(board in positions(1..=5)) {
        assert_reads_back::<Size>([board.size()]);
        assert_reads_back::<Status>([board.status()]);
        assert_reads_back::<Mode>(board.mode());
        assert_reads_back::<Link>(board.links());
        assert_reads_back::<Cell>(board.links().flat_map(Link::path));
        assert_reads_back::<Tile>(board.size().cells().map(|cell| board.tile(cell)));
        assert_reads_back::<Block>(board.blocks().map(|(_, block)| block));
        assert_reads_back::<Symbol>(board.blocks().map(|(_, block)| block.symbol));
        assert_reads_back::<Heading>(board.blocks().map(|(_, block)| block.heading));
        assert_reads_back::<Move>(board.trace().flat_map(|step| step.rounds.concat()));
        assert_reads_back::<Action>(board.links().map(Action::Pop).chain([Action::Reshuffle]));
        assert_reads_back::<BlockId>(Game::new(board).blocks().map(|(id, ..)| id));
    }

    #[test]
    fn the_long_form_is_read_back(start in positions(1..=30)) {
        prop_assert_eq!(board(&format!("{start:#}")), start);
    }
}
