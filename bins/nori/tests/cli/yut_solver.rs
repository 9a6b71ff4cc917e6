//! `nori yut solve` and `nori yut advise`.

use std::fs;
use std::path::Path;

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

    let cases = [
        ("--team upper --throw do --table two.yut", "2\nA gae\na geol\n"),
        ("--team lower --throw FBBB --table two.yut", "2\na FFBB\nA FFFB\n"),
        ("--team lower --throw 모 --table two.yut", "0\n"),
        ("--team upper --throw do --table two.yut", "2\nA gae\nC geol\n"),
        ("--team lower --throw do --table two.yut", "4\nA mo\nB mo\nA geol\nA mo\n"),
        ("--team upper --throw back-do --table two.yut", "0\n"),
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
