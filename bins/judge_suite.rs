//! What every judge must do, as a process. Each judge's `tests/judge.rs` includes this module.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const NAME: &str = env!("CARGO_PKG_NAME");

fn judge() -> Command {
    Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
}

pub(crate) fn run_on(input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    judge().stdin(file).output().unwrap()
}

/// The judge's inputs in `testdata`, each with its right output.
fn cases() -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(NAME);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut inputs: Vec<_> = paths.filter(|path| path.extension() == Some("in".as_ref())).collect();
    assert!(!inputs.is_empty());
    inputs.sort();
    let output = |input: &Path| fs::read_to_string(input.with_extension("out")).unwrap();
    inputs.into_iter().map(|input| (input.clone(), output(&input))).collect()
}

#[track_caller]
pub(crate) fn accepted(run: Output) -> String {
    assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
    String::from_utf8(run.stdout).unwrap()
}

/// The message of a run that must have exited with `code` and printed nothing else.
#[track_caller]
pub(crate) fn refused(run: Output, code: i32) -> String {
    assert!(run.status.code() == Some(code) && run.stdout.is_empty(), "{run:?}");
    let message = String::from_utf8(run.stderr).unwrap();
    message.strip_prefix(&format!("{NAME}: ")).expect("the judge names itself").to_owned()
}

#[test]
fn every_case_from_a_file_and_from_standard_input() {
    for (input, output) in cases() {
        let stdin = || File::open(&input).unwrap();
        for command in
            [judge().arg(&input), judge().stdin(stdin()), judge().arg("-").stdin(stdin())]
        {
            assert_eq!(accepted(command.output().unwrap()), output, "{input:?}");
        }
    }
}

#[test]
fn every_case_however_it_is_saved() {
    for (input, output) in cases() {
        let clean = fs::read_to_string(&input).unwrap();
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let texts = [
            clean.replace('\n', "\r"),
            clean.replace('\n', " \t\n"),
            format!("\n  {}", clean.replace('\n', "\n\n\t")),
            clean.replace(' ', "\t\u{a0}  "),
            clean.trim_end().to_owned(),
            format!("{clean}\x1a"),
            windows.clone(),
        ];
        let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|to_bytes| windows.encode_utf16().flat_map(to_bytes).collect());
        for (variant, bytes) in texts.map(String::into_bytes).into_iter().chain(utf16).enumerate() {
            assert_eq!(accepted(run_on(bytes)), output, "variant {variant} of {input:?}");
        }
    }
}

#[test]
fn bad_input_gets_its_line_and_no_output() {
    for (input, _) in cases() {
        let clean = fs::read_to_string(&input).unwrap();
        let header = clean.lines().next().unwrap();
        for (text, line) in [
            (String::new(), 1),
            (header.to_owned(), 1),
            (format!("Sample input\n{clean}"), 1),
            (format!("999999999999 1\n{clean}"), 1),
            (clean.replacen('\n', "\n?", 1), 2),
            (format!("{clean}the end\n"), clean.lines().count() + 1),
        ] {
            let message = refused(run_on(&text), 1);
            assert!(message.starts_with(&format!("line {line}, column ")), "{text}\n{message}");
        }
    }
}

#[test]
fn a_message_names_its_file() {
    let wrong_file = cases()[0].0.with_extension("out");
    for path in [&wrong_file, Path::new("no-such-file.in")] {
        let message = refused(judge().arg(path).output().unwrap(), 1);
        assert!(message.starts_with(&format!("{}: ", path.display())), "{message}");
    }
}

#[test]
fn help_version_and_wrong_command_lines() {
    let run = |arguments: &[&str]| judge().args(arguments).output().unwrap();
    assert!(accepted(run(&["--help"])).contains(&format!("Usage: {NAME} [FILE]")));
    assert_eq!(accepted(run(&["-V"])), format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")));
    assert!(refused(run(&["a.in", "b.in"]), 2).starts_with("unexpected argument `b.in`"));
    assert!(refused(run(&["--\x1b[2J"]), 2).starts_with(r"unexpected argument `--\u{1b}[2J`"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (_, writer) = std::io::pipe().unwrap();
    assert_eq!(accepted(judge().arg(&cases()[0].0).stdout(writer).output().unwrap()), "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let run = judge().arg(&cases()[0].0).stdout(File::create("/dev/full").unwrap()).output();
    assert!(refused(run.unwrap(), 1).starts_with("cannot write the output: "));
}

#[test]
#[cfg(unix)]
fn an_endless_stream_is_refused() {
    let run = judge().stdin(File::open("/dev/zero").unwrap()).output();
    assert!(refused(run.unwrap(), 1).contains("expected at most 128 MiB of input"));
}
