//! `nori yut solve` and `nori yut advise`.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use insta::assert_snapshot;

use crate::run::{Run, command, nori};

fn nori_in(folder: impl AsRef<Path>, arguments: &str, stdin: &str) -> Run {
    Run::of(command(arguments).current_dir(folder), stdin)
}

#[test]
fn solve_says_the_memory_and_prints_only_the_chance() {
    assert_snapshot!(nori("yut solve --pieces 1", ""));
}

#[test]
fn solve_refuses_other_games_before_it_starts() {
    let wrong = [
        "--pieces 5",
        "--pieces 1 --flat 1",
        "--pieces 1 --flat -0.5",
        "--pieces 1 --flat NaN",
        "--pieces 4 --out docs",
    ];
    assert_snapshot!(
        wrong.map(|flags| nori(&format!("yut solve {flags}"), "").to_string()).concat()
    );
}

#[test]
fn advice_and_its_refusals() {
    let folder = tempfile::tempdir().unwrap();
    let solved = nori_in(&folder, "yut solve --pieces 2 --out two.yut", "");
    assert_eq!(solved.success(), "0.509245\n");
    let table = fs::read(folder.path().join("two.yut")).unwrap();
    fs::write(folder.path().join("cut.yut"), &table[..table.len() - 1]).unwrap();
    fs::write(folder.path().join("empty.yut"), "").unwrap();
    let mut wiped = table.clone();
    wiped[4096..].fill(0);
    fs::write(folder.path().join("wiped.yut"), wiped).unwrap();

    let cases = [
        ("--team upper --throw do --table two.yut", "2\nA gae\na geol\n"),
        ("--team lower --throw FBBB --table two.yut", "2\na FFBB\nA FFFB\n"),
        ("--team lower --throw 모 --table two.yut", "0\n"),
        ("--team upper --throw do --table two.yut", "2\nA gae\nC geol\n"),
        ("--team lower --throw do --table two.yut", "4\nA mo\nB mo\nA geol\nA mo\n"),
        ("--team upper --throw back-do --table two.yut", "0\n"),
        ("--team upper --throw do --table two.yut --pieces 1 --json", "0\n"),
        ("--team upper --throw do --table two.yut --pieces 3", "0\n"),
        ("--team upper --throw do --table two.yut --rules family", "0\n"),
        ("--team upper --throw do --table two.yut --flat 0.6", "0\n"),
        ("--team third --throw do --table two.yut", "0\n"),
        ("--team upper --throw do --table wiped.yut", "0\n"),
        ("--team upper --throw do --table cut.yut", "0\n"),
        ("--team upper --throw do --table empty.yut", "0\n"),
        ("--team upper --throw do --table .", "0\n"),
    ];
    let transcript = cases.map(|(flags, moves)| {
        format!(
            "{flags} <<< {moves:?}\n{}",
            nori_in(&folder, &format!("yut advise {flags}"), moves)
        )
    });
    assert_snapshot!(transcript.join("\n"));
}

#[test]
fn the_table_is_opened_only_once_the_moves_are_in() {
    let folder = tempfile::tempdir().unwrap();
    nori_in(&folder, "yut solve --pieces 2 --out table.yut", "").success();
    let mut advise = command("yut advise --team upper --throw mo --table table.yut");
    advise.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = advise.spawn().unwrap();
    let mut moves = child.stdin.take().unwrap();
    // More than a pipe holds, so the command is reading by the time that this returns.
    moves.write_all(format!("0{}", "\n".repeat(1 << 21)).as_bytes()).unwrap();
    fs::write(folder.path().join("table.yut"), "").unwrap();
    drop(moves);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("found only 0 bytes"));
}
