//! The real binary on the pairs in `testdata/watering`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

fn watering() -> Command {
    Command::new(env!("CARGO_BIN_EXE_watering"))
}

fn testdata() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/watering"))
}

#[test]
fn every_case_gives_its_output_from_a_file_and_from_standard_input() {
    let paths = fs::read_dir(testdata()).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension() == Some("in".as_ref())).collect();
    assert!(inputs.len() >= 5);
    for input in inputs {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        for command in [watering().arg(&input), watering().stdin(File::open(&input).unwrap())] {
            let run = command.output().unwrap();
            assert!(run.status.success(), "{}", input.display());
            assert_eq!(String::from_utf8(run.stdout).unwrap(), expected, "{}", input.display());
        }
    }
}

#[test]
fn bad_input_gets_a_message_and_no_output() {
    let run = watering().arg(testdata().join("sample.out")).output().unwrap();
    assert_eq!((run.status.code(), run.stdout.len()), (Some(1), 0));
    let message = String::from_utf8(run.stderr).unwrap();
    assert!(
        message.contains("sample.out: line 1, column 1: expected a number of rows"),
        "{message}"
    );
}
