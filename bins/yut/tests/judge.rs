//! The real binary on the cases in `testdata/yut`, and on bad input.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};

fn yut() -> Command {
    Command::new(env!("CARGO_BIN_EXE_yut"))
}

#[test]
fn every_case_from_a_file_and_from_standard_input() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/yut")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().is_some_and(|e| e == "in")).collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        for run in [yut().arg(&input).output(), yut().stdin(File::open(&input).unwrap()).output()] {
            let run = run.unwrap();
            assert!(run.status.success() && run.stderr.is_empty(), "{input:?}: {run:?}");
            assert_eq!(String::from_utf8(run.stdout).unwrap(), expected, "{input:?}");
        }
    }
}

#[test]
fn bad_input_prints_only_a_message() {
    let mut child =
        yut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"2\nA FFBB\nA FFB\n").unwrap();
    let run = child.wait_with_output().unwrap();
    assert_eq!((run.status.code(), run.stdout.len()), (Some(1), 0));
    assert_eq!(
        String::from_utf8(run.stderr).unwrap(),
        "yut: line 3, column 3: expected four sticks (each F or B), found `FFB`\n3 | A FFB\n  |   ^\n"
    );
}
