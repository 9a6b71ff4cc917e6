//! The Yut Nori judge.

use std::process::ExitCode;

use judge_io::Judge;

const JUDGE: Judge = Judge {
    name: "yut",
    version: env!("CARGO_PKG_VERSION"),
    about: "Replays Yut Nori moves (Baekjoon 15778) and prints the board after the last one.

The input is a count (1 to 1000000), then that many moves, one a line.
A move is a piece (one of ABCDabcd) and four sticks (each F or B), as in `A FFBB`.",
};

fn main() -> ExitCode {
    JUDGE.run(|input, output| {
        let replay = input.parse(yut_parse::replay)?;
        Ok(output.write_all(replay.to_string().as_bytes())?)
    })
}
