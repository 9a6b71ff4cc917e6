//! `nori tile`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::run::{Run, command, nori};

const DEFICIENT: &str = "....\n..#.\n....\n....\n";

fn rectangle(rows: usize, cols: usize) -> String {
    format!("{}\n", ".".repeat(cols)).repeat(rows)
}

#[test]
fn prints_a_lettered_tiling() {
    assert_eq!(nori("tile --pieces l", DEFICIENT).success(), "aabb\nab#b\ncbba\nccaa\n");
    assert_eq!(nori("tile - --pieces I", "\u{feff}. . .\r\n\r\n. . .").success(), "aaa\nbbb\n");
}

#[test]
fn counts() {
    assert_eq!(nori("tile --count", rectangle(6, 9)).success(), "45832761\n");
    assert_eq!(nori("tile --count --pieces l", rectangle(9, 5)).success(), "384\n");
    assert_eq!(nori("tile --count", rectangle(10, 10)).success(), "0\n");
}

#[test]
fn counts_the_same_on_two_threads() {
    assert_eq!(nori("tile --count --threads 2", rectangle(9, 12)).success(), "20574308184277971\n");
}

#[test]
fn covers_the_most() {
    let aztec = "##..##\n#....#\n......\n......\n#....#\n##..##\n".to_owned();
    for (pieces, region, fewest) in [
        ("i", rectangle(8, 8), 1),
        ("i", aztec, 6),
        ("l", rectangle(3, 3), 3),
        ("all", rectangle(3, 3), 0),
    ] {
        let run = nori(&format!("tile --most --pieces {pieces}"), &region);
        assert_eq!(run.stderr, format!("uncovered: {fewest} (lower bound: {fewest})\n"));
        let grid = run.success();
        assert_eq!(grid.matches('.').count(), fewest);
        assert_eq!(grid.replace(|c: char| c.is_ascii_lowercase(), "."), region);
    }
    let hasty = nori("tile --most --pieces i --steps 0", rectangle(8, 8));
    assert_eq!((hasty.code, hasty.stderr.as_str()), (0, "uncovered: 4 (lower bound: 1)\n"));
}

#[test]
fn draws_at_random() {
    let draw = |seed: u32| nori(&format!("tile --random --seed {seed}"), rectangle(2, 3)).success();
    assert_eq!(BTreeSet::from_iter((0..20).map(draw)).len(), 3);

    let fresh = nori("tile --random", rectangle(6, 6));
    let seed = fresh.stderr.strip_prefix("seed: ").unwrap().trim();
    let again = nori(&format!("tile --random --seed {seed}"), rectangle(6, 6));
    assert_eq!((again.stdout, again.stderr), (fresh.stdout, String::new()));

    let wide = nori("tile --random --seed 1", rectangle(30, 30));
    assert!(wide.stderr.contains("not exactly uniform"), "{wide}");
    assert_eq!(wide.success().lines().count(), 30);
}

#[test]
fn lists_up_to_a_limit() {
    let all = nori("tile --list 9", rectangle(2, 3)).success();
    let tilings = BTreeSet::from_iter(all.trim_end().split("\n\n"));
    assert_eq!(tilings, BTreeSet::from(["aaa\nbbb", "aab\nabb", "abb\naab"]));
    let two = nori("tile --list 2", rectangle(2, 3)).success();
    assert!(all.starts_with(&two) && two.lines().count() == 5, "{two}");
}

/// A brick bond with one tiling, which is soon found. It is too wide to rule out a second.
fn brick_bond() -> String {
    let rows = ["..", ".#", "..", "#."].map(|two| two.repeat(45) + "\n");
    rows.concat().repeat(24)
}

#[test]
fn a_list_that_gives_up_keeps_what_it_found() {
    let run = nori("tile --list 2 --steps 1000000", brick_bond());
    assert_eq!((run.code, run.stdout.lines().count()), (4, 96));
    assert!(run.stderr.contains("no further tiling"), "{run}");
}

#[test]
fn a_tiling_is_printed_before_the_next_is_found() {
    let mut list = command("tile --list 2");
    let mut child = list.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(brick_bond().as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().take(96).count();
    child.kill().unwrap();
    // It was still searching, so it has no exit code of its own.
    assert_eq!(lines, 96);
    assert_ne!(child.wait().unwrap().code(), Some(4));
}

#[test]
fn options_that_make_no_sense_together_are_refused() {
    let options = ["--seed 1", "--threads 2", "--svg /dev/null", "--memory 9"];
    for (task, accepted) in [
        ("", [false, false, true, false]),
        ("--most", [false, false, true, true]),
        ("--random", [true, false, true, true]),
        ("--list 1", [false; 4]),
        ("--count", [false, true, false, true]),
    ] {
        let code = |option| nori(format!("tile {option} {task}").trim_end(), "...").code;
        assert_eq!(options.map(code), accepted.map(|fine| if fine { 0 } else { 2 }), "{task}");
    }
    for tasks in ["--most --count", "--random --most", "--list 1 --random", "--list 0"] {
        assert_eq!(nori(&format!("tile {tasks}"), "...").code, 2, "{tasks}");
    }
}

#[test]
fn failures() {
    let runs = [
        ("tile", "..\n.o\n".into()),
        ("tile", rectangle(10, 10)),
        ("tile --steps 10", rectangle(9, 9)),
        ("tile --list 3", rectangle(10, 10)),
        ("tile --random", rectangle(10, 10)),
        ("tile --count", rectangle(36, 36)),
        ("tile --count --memory 1", rectangle(12, 12)),
        ("tile --count --steps 100", rectangle(6, 6)),
        ("tile --count --svg out.svg", rectangle(3, 3)),
        ("tile --memory 1", rectangle(3, 3)),
        ("tile --pieces t", rectangle(3, 3)),
    ];
    let transcript =
        runs.map(|(arguments, input)| format!("$ {arguments}\n{}", nori(arguments, input)));
    insta::assert_snapshot!(transcript.join("\n"));
}

#[test]
fn a_picture_is_written_only_for_a_tiling() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tiling.svg");
    let draw = |input: &str| Run::of(command("tile --pieces l --svg").arg(&path), input);
    assert_eq!(draw("...").code, 3);
    assert!(!path.exists());
    assert_eq!(draw(DEFICIENT).success().lines().count(), 4);
    assert!(fs::read_to_string(&path).unwrap().starts_with("<svg"));

    assert_eq!(Run::of(command("tile --most --svg").arg(&path), "..").success(), "..\n");
    assert!(fs::read_to_string(&path).unwrap().contains("M0 0h0M1 0h0"));
}
