//! The Link and Pop judge.

use std::process::ExitCode;

use judge_io::Judge;

const JUDGE: Judge = Judge {
    name: "linkpop",
    version: env!("CARGO_PKG_VERSION"),
    about: "Plays Link and Pop (POJ 2281) and prints each board once no pair is left.

Each case is a line `ROWS COLS` (1 to 30) and its rows of blocks; `0 0` ends the input.
A block is a symbol (A to Z) and a heading (U, D, L, R or S), as in `AS BD AS`.",
};

/// Boards held at once: a whole contest input.
const BATCH: usize = 32;

fn main() -> ExitCode {
    JUDGE.run(|input, output| {
        let mut boards = input.parse(|bytes| linkpop_parse::cases(bytes)?.checked())?.peekable();
        let mut numbers = 1..;
        while boards.peek().is_some() {
            let mut batch: Vec<_> = boards.by_ref().take(BATCH).collect();
            linkpop_engine::play_out_all(&mut batch);
            let mut answers = String::with_capacity(BATCH << 10);
            for (board, number) in batch.iter().zip(&mut numbers) {
                linkpop_parse::write_answer(&mut answers, number, board);
            }
            output.write_all(answers.as_bytes())?;
        }
        Ok(())
    })
}
