//! `nori … stress` finds planted faults, and shrinks their inputs.
//!
//! This program is also the faulty solution: `nori` starts it again as `solve PROBLEM FAULT`.

mod faults;

use std::process::Command;
use std::{env, io};

use libtest_mimic::{Arguments, Trial};

/// Each fault, with the kind of failure and the most that its shrunk input may hold: fields of a
/// farm, cells of all the boards, or moves.
const PLANTED: [(&str, &str, &str, usize); 10] = [
    ("farm", "no-special-farm", "wrong answer", 4),
    ("farm", "no-look-ahead", "crash", 9),
    ("farm", "bends-swapped", "wrong answer", 9),
    ("linkpop", "first-pair-whatever-its-segments", "wrong answer", 4),
    ("linkpop", "last-of-a-tie", "wrong answer", 4),
    ("linkpop", "two-segments", "wrong answer", 4),
    ("linkpop", "always-case-1", "wrong answer", 2),
    ("yut", "no-flat-stick-is-no-move", "wrong answer", 1),
    ("yut", "stops-at-the-first-b", "wrong answer", 1),
    ("yut", "home-finishes", "wrong answer", 4),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [verb, problem, fault] = &arguments[..]
        && verb == "solve"
    {
        return print!(
            "{}",
            faults::solve(problem, fault, &io::read_to_string(io::stdin()).unwrap())
        );
    }
    let tests = PLANTED.map(|(problem, fault, kind, most)| {
        Trial::test(format!("{problem}::{fault}"), move || {
            (1..=3).for_each(|seed| finds(problem, fault, kind, most, seed));
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), tests.into()).exit();
}

fn finds(problem: &str, fault: &str, kind: &str, most: usize, seed: u64) {
    let mut nori = Command::new(env!("CARGO_BIN_EXE_nori"));
    nori.args([problem, "stress", "--timeout", "600", "--seed", &seed.to_string(), "--"]);
    let run =
        nori.arg(env::current_exe().unwrap()).args(["solve", problem, fault]).output().unwrap();
    let [input, report] = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(run.status.code() == Some(1) && report.starts_with(kind), "{report}");
    assert!(size(problem, &input) <= most, "seed {seed}:\n{input}");
}

/// The judges' own parsers see to it that the input is valid.
fn size(problem: &str, input: &str) -> usize {
    match problem {
        "farm" => farm_parse::farm(input).map(|farm| (farm.rows() * farm.cols()) as usize).unwrap(),
        "linkpop" => {
            linkpop_parse::cases(input).unwrap().map(|board| board.unwrap().size().area()).sum()
        }
        _ => yut_parse::replay(input).unwrap().moves().len(),
    }
}
