//! The real binary, on the cases in `testdata/linkpop` and on inputs of many batches.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const JUDGE: &str = env!("CARGO_BIN_EXE_linkpop");

fn judge(input: &str) -> Output {
    let mut command = Command::new(JUDGE);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    process.wait_with_output().unwrap()
}

#[test]
fn each_pair_in_testdata() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/linkpop");
    let mut pairs = 0;
    for answer in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if answer.extension() == Some("out".as_ref()) {
            let output = Command::new(JUDGE).arg(answer.with_extension("in")).output().unwrap();
            assert!(output.status.success(), "{answer:?}");
            assert_eq!(output.stdout, fs::read(&answer).unwrap(), "{answer:?}");
            pairs += 1;
        }
    }
    assert!(pairs >= 7);
}

/// The boards are large enough for the second thread, and each leaves its own letter behind.
#[test]
fn answers_stay_in_order_across_threads_and_batches() {
    let (mut input, mut expected) = (String::new(), String::new());
    for (number, letter) in (1..=70).zip(('B'..='Z').cycle()) {
        input += &format!("15 15\n{letter}S {}\n", "AS ".repeat(14));
        input += &format!("{}\n", "AS ".repeat(15)).repeat(14);
        expected += &format!("Case {number}\n{letter}{}\n", ".".repeat(14));
        expected += &format!("{}\n", ".".repeat(15)).repeat(14);
    }
    assert_eq!(String::from_utf8(judge(&input).stdout).unwrap(), expected);
}

#[test]
fn a_mistake_after_many_good_cases_leaves_no_output() {
    let output = judge(&("1 1\nAS\n".repeat(100) + "1 1\nAX\n"));
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
    assert!(output.stderr.starts_with(b"linkpop: line 202, column 2: expected a heading"));
}
