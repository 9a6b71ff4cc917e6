//! The Link and Pop judge.

mod two_cores;

use std::process::ExitCode;

use judge_io::Judge;
use linkpop_engine::Board;

const JUDGE: Judge = Judge {
    name: "linkpop",
    version: env!("CARGO_PKG_VERSION"),
    about: "Plays Link and Pop (POJ 2281) and prints each board once no pair is left.

Each case is a line `ROWS COLS` (1 to 30) and its rows of blocks; `0 0` ends the input.
A block is a symbol (A to Z) and a heading (U, D, L, R or S), as in `AS BD AS`.",
};

/// Boards held at once: a whole contest input.
const BATCH: usize = 32;
/// Fewer cells are played out before a second thread would be running.
const CELLS_WORTH_A_THREAD: usize = 4000;

fn main() -> ExitCode {
    JUDGE.run(|input, output| {
        let (mut boards, mut rest) = input.parse(|bytes| {
            let mut cases = linkpop_parse::cases(bytes)?;
            let first: Vec<Board> = cases.by_ref().take(BATCH).collect::<Result<_, _>>()?;
            cases.checked().map(|rest| (first, rest))
        })?;
        let (mut text, mut numbers) = (String::with_capacity(BATCH << 10), 1..);
        while !boards.is_empty() {
            play_out(&mut boards);
            for (board, number) in boards.iter().zip(&mut numbers) {
                linkpop_parse::write_answer(&mut text, number, board);
            }
            output.write_all(text.as_bytes())?;
            text.clear();
            boards.splice(.., rest.by_ref().take(BATCH));
        }
        Ok(())
    })
}

fn play_out(boards: &mut [Board]) {
    let cells: usize = boards.iter().map(|board| board.size().area()).sum();
    if cells < CELLS_WORTH_A_THREAD {
        boards.iter_mut().for_each(Board::play_out);
    } else {
        two_cores::for_each(boards, Board::play_out);
    }
}
