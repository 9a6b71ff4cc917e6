//! `nori linkpop stress`.

use std::iter;

use linkpop_engine::{Board, Size, Tile, strategies};
use proptest::collection::vec;
use proptest::prop_oneof;
use proptest::strategy::Strategy;

use crate::stress::{Problem, Scale};

pub(super) const EXAMPLES: &str = "\
Examples:
  nori linkpop stress -- ./my-solution > case.in
  nori linkpop stress --timeout 60 --cases 500 -- python3 solution.py";

pub(super) struct LinkAndPop;

impl Problem for LinkAndPop {
    type Case = Vec<Board>;

    const LARGEST: &str = "thirty 30 x 30 boards";
    const EXPLAIN: &str = "nori linkpop trace case.in";

    fn cases(scale: Scale) -> impl Strategy<Value = Vec<Board>> {
        let up_to = |side| strategies::boards(1..=side, 1..=side).boxed();
        let in_a_row = strategies::boards(1..=1, 4..=4);
        let in_a_column = strategies::boards(4..=4, 1..=1);
        match scale {
            Scale::Tiny => vec(prop_oneof![up_to(2), in_a_row, in_a_column].boxed(), 30),
            Scale::Small => vec(up_to(4), 1..=30),
            Scale::Medium => vec(up_to(8), 1..=8),
            Scale::Large => vec(up_to(30), 1..=3),
            Scale::Largest => vec(strategies::boards(30..=30, 30..=30).boxed(), 30),
        }
    }

    /// Without half of the boards, a quarter and so on, and then with one of them smaller.
    fn smaller(boards: Vec<Board>) -> impl Iterator<Item = Vec<Board>> {
        let count = boards.len();
        let lengths = iter::successors(Some(count / 2), |length| Some(length / 2));
        let dropped = lengths.take_while(|&length| length > 0).flat_map(move |length| {
            (0..count).step_by(length).map(move |start| (start..count.min(start + length), None))
        });
        let shrunk = boards.clone().into_iter().enumerate().flat_map(move |(index, board)| {
            let pairs = if count > 1 && board.size().area() <= 4 { pairs(&board) } else { vec![] };
            let smaller = strategies::smaller_boards(board).chain(pairs);
            smaller.map(move |board| (index..index + 1, Some(board)))
        });
        dropped.chain(shrunk).map(move |(old, new)| {
            let mut boards = boards.clone();
            boards.splice(old, new);
            boards
        })
    }

    fn input(boards: &Vec<Board>) -> String {
        let case = |board| linkpop_parse::write_case(board).expect("the boards are the judge's");
        boards.iter().map(case).collect::<String>() + linkpop_parse::END
    }

    fn answer(boards: &Vec<Board>) -> String {
        let mut answer = String::new();
        for (number, mut board) in (1..).zip(boards.iter().cloned()) {
            board.play_out();
            linkpop_parse::write_answer(&mut answer, number, &board);
        }
        answer
    }
}

/// Any two blocks of a larger board, in a row or in a column. What a solution keeps from one case
/// matters to the next by its place, and dropping rows and columns cannot reorder the blocks.
fn pairs(board: &Board) -> Vec<Board> {
    let tiles: Vec<Tile> = board.size().cells().map(|cell| board.tile(cell)).collect();
    let sizes = [(1, 2), (2, 1)].into_iter().flat_map(|(rows, cols)| Size::new(rows, cols));
    let mut pairs = Vec::new();
    for size in sizes.filter(|size| size.area() < tiles.len()) {
        for pair in tiles.iter().flat_map(|&a| tiles.iter().map(move |&b| [a, b])) {
            let pair = Board::from_tiles(size, |cell| pair[(cell.row + cell.col) as usize]);
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
    }
    pairs
}

#[test]
fn a_board_among_several_shrinks_to_two_blocks_in_another_order() {
    let boards = |texts: [&str; 2]| Vec::from(texts.map(|text| text.parse::<Board>().unwrap()));
    let steps: Vec<_> = LinkAndPop::smaller(boards(["AS AS\nAS BS", "AS"])).collect();
    assert!(steps.contains(&boards(["BS AS", "AS"])));
    assert!(!steps.contains(&boards(["AS AS\nAS BS", "AS"])));
}
