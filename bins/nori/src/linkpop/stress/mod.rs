//! `nori linkpop stress`.

mod smaller;

use linkpop_engine::{Board, strategies};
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

    fn smaller(boards: Vec<Board>) -> impl Iterator<Item = Vec<Board>> {
        smaller::smaller_inputs(boards)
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
