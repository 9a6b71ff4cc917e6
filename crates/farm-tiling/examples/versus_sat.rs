//! Times `Region::tile` beside the SAT solver CaDiCaL, on families of hard regions.
//!
//! ```text
//! cargo run --release -p farm-tiling --example versus_sat [PART OF A FAMILY'S NAME]
//! ```
//!
//! CaDiCaL gets one clause for each cell, one for each pair of overlapping pieces, and a time limit.
//! It runs on a second core, and making its input is not timed. The times are geometric means,
//! with a run that decided nothing counted at its length. Without `cadical` on the path, only the
//! finder is timed.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write as _;
use std::io::{ErrorKind, Write as _};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Instant;

use farm_tiling::region::{NoTiling, Region};
use farm_tiling::{Cell, Pieces, Tromino};
use naive_models::region::{self as model, Kinds};
use naive_models::region_families::{dropped, maze, planted, quarters, scattered};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// A name, the pieces, how many regions, and the region for each seed.
type Family = (&'static str, Pieces, u64, fn(u64) -> String);

const FAMILIES: [Family; 15] = [
    ("quarters 64", Pieces::L, 3, |seed| quarters(64, seed)),
    ("quarters 200", Pieces::L, 3, |seed| quarters(200, seed)),
    ("maze without a tiling", Pieces::L, 1, |_| MAZE.into()),
    ("maze with loops", Pieces::L, 4, |seed| maze(20, 2, 2, 30, seed)),
    ("rooms with doors", Pieces::L, 5, |seed| maze(5, 6, 1, 50, seed)),
    ("rooms with doors", Pieces::All, 4, |seed| maze(8, 5, 1, 30, seed)),
    ("planted 100", Pieces::L, 3, |seed| planted(100, 100, Kinds::L, 12, seed)),
    ("scattered 24", Pieces::I, 8, |seed| scattered(24, Kinds::I, 5, seed)),
    ("scattered 30", Pieces::I, 8, |seed| scattered(30, Kinds::I, 9, seed)),
    ("sparse 30", Pieces::I, 5, |seed| scattered(30, Kinds::I, 3, seed)),
    ("dropped 200", Pieces::I, 3, |seed| dropped(200, Kinds::I, seed)),
    ("dense 45", Pieces::I, 4, |seed| planted(45, 45, Kinds::I, 3, seed)),
    ("planted 20 x 1000", Pieces::I, 3, |seed| planted(20, 1000, Kinds::I, 12, seed)),
    ("planted 40", Pieces::I, 5, |seed| planted(40, 40, Kinds::I, 12, seed)),
    ("planted 60", Pieces::I, 10, |seed| planted(60, 60, Kinds::I, 12, seed)),
];
/// CaDiCaL's limit, which is about how long the finder's default budget lasts.
const SECONDS: u64 = 25;
const MAZE: &str = include_str!("../../../testdata/region/l-maze.txt");

struct Run {
    has_tiling: Option<bool>,
    seconds: f64,
}

fn main() -> Result<()> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    println!("| Family | Pieces | Decided | Time | CaDiCaL decided | CaDiCaL's time | Ratio |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for (name, pieces, count, draw) in FAMILIES.into_iter().filter(|it| it.0.contains(&wanted)) {
        let drawings = Vec::from_iter((0..count).map(draw));
        let (ours, theirs) = thread::scope(|scope| {
            let theirs = scope.spawn(|| {
                let runs = drawings.iter().filter_map(|it| cadical(it, pieces).transpose());
                runs.collect::<Result<Vec<Run>>>()
            });
            let ours: Result<Vec<Run>> = drawings.iter().map(|it| tile(it, pieces)).collect();
            (ours, theirs.join().expect("timing CaDiCaL does not panic"))
        });
        let ours = ours?;
        let theirs = theirs?;
        for (ours, theirs) in ours.iter().zip(&theirs) {
            let answers = ours.has_tiling.zip(theirs.has_tiling);
            assert!(answers.is_none_or(|(a, b)| a == b), "the answers differ on {name}");
        }
        let comparison = match theirs[..] {
            [] => "| |".into(),
            _ => format!("{} | {:.3}", summary(&theirs), mean(&ours) / mean(&theirs)),
        };
        println!("| {name} | {pieces:?} | {} | {comparison} |", summary(&ours));
    }
    Ok(())
}

fn mean(runs: &[Run]) -> f64 {
    (runs.iter().map(|run| run.seconds.ln()).sum::<f64>() / runs.len() as f64).exp()
}

fn summary(runs: &[Run]) -> String {
    let decided = runs.iter().filter(|run| run.has_tiling.is_some()).count();
    format!("{decided} of {} | {:.4} s", runs.len(), mean(runs))
}

fn cell((row, col): model::Cell) -> Cell {
    Cell::new(row as u32, col as u32)
}

fn tile(drawing: &str, pieces: Pieces) -> Result<Run> {
    let region = Region::from_cells(model::cells(drawing).into_iter().map(cell))?;
    let start = Instant::now();
    let has_tiling = match region.tile(pieces) {
        Ok(_) => Some(true),
        Err(NoTiling::Impossible(_)) => Some(false),
        Err(NoTiling::GaveUp) => None,
    };
    Ok(Run { has_tiling, seconds: start.elapsed().as_secs_f64() })
}

/// `None` if it is not installed.
fn cadical(drawing: &str, pieces: Pieces) -> Result<Option<Run>> {
    let input = dimacs(drawing, pieces)?;
    let mut command = Command::new("cadical");
    command
        .args(["-q", "-n", "-t", &SECONDS.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::null());
    let start = Instant::now();
    let mut child = match command.spawn() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        child => child?,
    };
    child.stdin.take().ok_or("cadical has no input")?.write_all(input.as_bytes())?;
    let has_tiling = match child.wait()?.code() {
        Some(10) => Some(true),
        Some(20) => Some(false),
        Some(0) => None,
        // Newer versions meet their time limit by a signal.
        None if start.elapsed().as_secs() >= SECONDS => None,
        other => return Err(format!("cadical ended with {other:?}").into()),
    };
    Ok(Some(Run { has_tiling, seconds: start.elapsed().as_secs_f64() }))
}

fn dimacs(drawing: &str, pieces: Pieces) -> Result<String> {
    let cells = model::cells(drawing);
    let kinds = Kinds { straight: pieces != Pieces::L, bent: pieces != Pieces::I };
    let mut all = model::pieces(&cells, kinds);
    // Numbered in reading order, and then as the finder has them. That makes CaDiCaL ten times as
    // fast on `quarters` as another order of the shapes does.
    all.sort_by_key(|piece| Tromino::from_cells(piece.map(cell)));
    let mut options = BTreeMap::from_iter(cells.iter().map(|cell| (cell, Vec::new())));
    for (number, piece) in (1..).zip(&all) {
        piece.iter().for_each(|cell| options.entry(cell).or_default().push(number));
    }
    let mut clauses = String::new();
    let mut pairs = BTreeSet::<(u32, u32)>::new();
    for numbers in options.values() {
        for (index, &number) in numbers.iter().enumerate() {
            write!(clauses, "{number} ")?;
            pairs.extend(numbers[..index].iter().map(|&earlier| (earlier, number)));
        }
        clauses.push_str("0\n");
    }
    pairs.iter().try_for_each(|(a, b)| writeln!(clauses, "-{a} -{b} 0"))?;
    Ok(format!("p cnf {} {}\n{clauses}", all.len(), cells.len() + pairs.len()))
}
