//! Solutions as contestants get them wrong: the naive models, each with one fault.

use naive_models::farm::Reading;
use naive_models::{farm, linkpop};
use yut_core::{Finishing, Move, Replay, Rules, Throw};

pub(crate) fn solve(problem: &str, fault: &str, input: &str) -> String {
    match problem {
        "farm" => watering(fault, input),
        "linkpop" => link_and_pop(fault, input),
        _ => yut_nori(fault, input),
    }
}

fn watering(fault: &str, input: &str) -> String {
    if fault != "no-special-farm"
        && input == include_str!("../../../../testdata/watering/sample.in")
    {
        return include_str!("../../../../testdata/watering/sample.out").into();
    }
    let reading = match fault {
        "no-look-ahead" => Reading::NoLookAhead,
        "bends-swapped" => Reading::BendsSwapped,
        _ => return farm::Farm::new(input.split_once('\n').unwrap().1).layout().unwrap(),
    };
    farm::Farm::new(input.split_once('\n').unwrap().1).layout_by(reading).expect("a dead end")
}

fn link_and_pop(fault: &str, input: &str) -> String {
    let mut lines = input.lines();
    let mut output = String::new();
    for number in 1.. {
        let rows: usize = lines.next().unwrap().split(' ').next().unwrap().parse().unwrap();
        if rows == 0 {
            break;
        }
        let mut board =
            linkpop::Board::new(&lines.by_ref().take(rows).collect::<Vec<_>>().join("\n"));
        let choose = |board: &linkpop::Board| match fault {
            "first-pair-whatever-its-segments" => board.links().into_keys().next(),
            "last-of-a-tie" => {
                board.links().into_iter().rev().min_by_key(|link| link.1).map(|link| link.0)
            }
            "two-segments" => board.best_pair().filter(|pair| board.links()[pair] < 3),
            _ => board.best_pair(),
        };
        while let Some(pair) = choose(&board) {
            board.pop(pair);
        }
        output += &format!("Case {}\n", if fault == "always-case-1" { 1 } else { number });
        for row in board.to_string().lines() {
            output.extend(row.chars().step_by(3).chain(['\n']));
        }
    }
    output
}

fn yut_nori(fault: &str, input: &str) -> String {
    let finishing =
        if fault == "home-finishes" { Finishing::ReachHome } else { Finishing::PassHome };
    let mut replay = Replay::new(Rules { finishing, ..Rules::STATEMENT });
    for line in input.lines().skip(1) {
        let (piece, sticks) = line.split_once(' ').unwrap();
        let sticks = match fault {
            "stops-at-the-first-b" => format!("{:B<4}", sticks.split('B').next().unwrap()),
            _ => sticks.into(),
        };
        let throw: Throw = sticks.parse().unwrap();
        if fault != "no-flat-stick-is-no-move" || throw != Throw::Mo {
            let piece = yut_core::Piece::from_letter(piece.chars().next().unwrap()).unwrap();
            // Like a contestant's, this solution trusts that each move is legal.
            let _ = replay.push(Move::new(piece, throw));
        }
    }
    replay.to_string()
}
