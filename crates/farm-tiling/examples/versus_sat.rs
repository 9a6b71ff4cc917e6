//! Times `Region::tile` beside the SAT solver CaDiCaL, on families of hard regions.
//!
//! ```text
//! cargo run --release -p farm-tiling --example versus_sat -- [PART OF A NAME] [--seconds N] [--seed N]
//! ```
//!
//! The two take turns on one core, with the same limit for a region: 5 seconds by default, which
//! makes the whole run about two minutes. A run that passes the limit has decided nothing, and counts
//! as long as the limit. The times are geometric means. Those within a family differ a hundredfold,
//! so try another `--seed` before you trust any row but the last.
//!
//! CaDiCaL gets one clause for each cell, and one for each pair of overlapping pieces. Making that
//! input is not timed, but starting CaDiCaL and its reading of the input are. Without `cadical` on
//! the path, only the finder is timed.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write as _;
use std::io::{ErrorKind, Write as _};
use std::process::{Command, Stdio};
use std::time::Instant;

use farm_tiling::region::{NoTiling, Region};
use farm_tiling::{Cell, Pieces, Tromino};
use naive_models::region::{self as model, Kinds};
use naive_models::region_families::{dropped, lattice, maze, planted, quarters, scattered};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A name, the pieces, how many regions, and the region for each seed.
type Family = (&'static str, Pieces, u64, fn(u64) -> String);

const FAMILIES: [Family; 17] = [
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
    ("planted 60", Pieces::I, 6, |seed| planted(60, 60, Kinds::I, 12, seed)),
    ("lattice 20 x 100", Pieces::I, 8, |seed| lattice(100, 20, Kinds::I, seed)),
    ("lattice 20 x 100", Pieces::L, 8, |seed| lattice(100, 20, Kinds::L, seed)),
];
const MAZE: &str = include_str!("../../../testdata/region/l-maze.txt");
/// More steps than the finder takes in a second, so that the time limit is the one that counts.
const STEPS_A_SECOND: u64 = 60_000_000;

struct Arguments {
    name: String,
    seconds: u64,
    /// That of each family's first region. The finder was not tuned to the default.
    seed: u64,
}

impl Arguments {
    fn parse() -> Result<Self> {
        let mut arguments = Self { name: String::new(), seconds: 5, seed: 5000 };
        let mut words = std::env::args().skip(1);
        while let Some(word) = words.next() {
            match word.as_str() {
                "--seconds" => arguments.seconds = words.next().unwrap_or_default().parse()?,
                "--seed" => arguments.seed = words.next().unwrap_or_default().parse()?,
                name if FAMILIES.iter().any(|it| it.0.contains(name)) => arguments.name = word,
                _ => return Err(format!("`{word}` is no option, and in no family's name").into()),
            }
        }
        Ok(arguments)
    }
}

struct Run {
    has_tiling: Option<bool>,
    seconds: f64,
}

impl Run {
    fn since(start: Instant, has_tiling: Option<bool>, limit: u64) -> Self {
        match start.elapsed().as_secs_f64() {
            seconds if has_tiling.is_some() && seconds < limit as f64 => {
                Self { has_tiling, seconds }
            }
            _ => Self { has_tiling: None, seconds: limit as f64 },
        }
    }
}

fn main() -> Result<()> {
    let Arguments { name: wanted, seconds, seed } = Arguments::parse()?;
    println!("| Family | Decided | Time | CaDiCaL decided | CaDiCaL's time | Ratio |");
    println!("|---|--:|--:|--:|--:|--:|");
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for (name, pieces, count, draw) in FAMILIES.into_iter().filter(|it| it.0.contains(&wanted)) {
        let earlier = (ours.len(), theirs.len());
        for drawing in (seed..seed + count).map(draw) {
            let our_run = ours.push_mut(tile(&drawing, pieces, seconds)?);
            if let Some(their_run) = cadical(&drawing, pieces, seconds)? {
                let answers = our_run.has_tiling.zip(their_run.has_tiling);
                assert!(answers.is_none_or(|(a, b)| a == b), "the answers differ on\n{drawing}");
                theirs.push(their_run);
            }
        }
        print_row(&format!("{name}, {pieces:?}"), &ours[earlier.0..], &theirs[earlier.1..]);
    }
    print_row("all of these", &ours, &theirs);
    Ok(())
}

fn print_row(name: &str, ours: &[Run], theirs: &[Run]) {
    let comparison = match theirs {
        [] => "| |".into(),
        _ => format!("{} | {:.3}", summary(theirs), mean(ours) / mean(theirs)),
    };
    println!("| {name} | {} | {comparison} |", summary(ours));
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

fn tile(drawing: &str, pieces: Pieces, seconds: u64) -> Result<Run> {
    let region = Region::from_cells(model::cells(drawing).into_iter().map(cell))?;
    let start = Instant::now();
    let has_tiling = match region.tile_within(pieces, seconds * STEPS_A_SECOND) {
        Ok(_) => Some(true),
        Err(NoTiling::Impossible(_)) => Some(false),
        Err(NoTiling::GaveUp) => None,
    };
    Ok(Run::since(start, has_tiling, seconds))
}

/// `None` if it is not installed.
fn cadical(drawing: &str, pieces: Pieces, seconds: u64) -> Result<Option<Run>> {
    let input = dimacs(drawing, pieces)?;
    let mut command = Command::new("cadical");
    command
        .args(["-q", "-n", "-t", &seconds.to_string()])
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
        None if start.elapsed().as_secs() >= seconds => None,
        other => return Err(format!("cadical ended with {other:?}").into()),
    };
    Ok(Some(Run::since(start, has_tiling, seconds)))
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
