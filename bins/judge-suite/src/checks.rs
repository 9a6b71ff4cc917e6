//! What every judge must do.

use std::fs::{self, File};
use std::path::Path;

use crate::{Judge, accepted};

/// The right output, however the input is named.
pub fn every_case_from_a_file_and_from_standard_input(judge: Judge) {
    for (input, output) in judge.cases() {
        let stdin = || File::open(&input).unwrap();
        for command in [
            judge.command().arg(&input),
            judge.command().arg("--").arg(&input),
            judge.command().stdin(stdin()),
            judge.command().arg("-").stdin(stdin()),
        ] {
            assert_eq!(accepted(command.output().unwrap()), output, "{input:?}");
        }
    }
}

/// The same output for every encoding, line end and spacing.
pub fn every_case_however_it_is_saved(judge: Judge) {
    for (input, output) in judge.cases() {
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
            assert_eq!(accepted(judge.run_on(bytes)), output, "variant {variant} of {input:?}");
        }
    }
}

/// A message with the line, and nothing on standard output.
pub fn bad_input_gets_its_line_and_no_output(judge: Judge) {
    for (input, _) in judge.cases() {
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
            let message = judge.refused(judge.run_on(&text), 1);
            assert!(message.starts_with(&format!("line {line}, column ")), "{text}\n{message}");
        }
    }
}

/// Also if the file is missing.
pub fn a_message_names_its_file(judge: Judge) {
    let wrong_file = judge.cases()[0].0.with_extension("out");
    for path in [&wrong_file, Path::new("no-such-file.in")] {
        let message = judge.refused(judge.command().arg(path).output().unwrap(), 1);
        assert!(message.starts_with(&format!("{}: ", path.display())), "{message}");
    }
}

/// An argument is quoted as text.
pub fn help_version_and_wrong_command_lines(judge: Judge) {
    let run = |arguments: &[&str]| judge.command().args(arguments).output().unwrap();
    assert!(accepted(run(&["--help"])).contains(&format!("Usage: {} [FILE]", judge.name)));
    assert_eq!(accepted(run(&["-V"])), format!("{} {}\n", judge.name, env!("CARGO_PKG_VERSION")));
    assert!(judge.refused(run(&["--", "--help"]), 1).starts_with("--help: "));
    assert!(judge.refused(run(&["a.in", "b.in"]), 2).starts_with("unexpected argument `b.in`"));
    assert!(
        judge.refused(run(&["--\x1b[2J"]), 2).starts_with(r"unexpected argument `--\u{1b}[2J`")
    );
}

/// As under `| head`.
pub fn a_closed_pipe_ends_quietly(judge: Judge) {
    let (_, writer) = std::io::pipe().unwrap();
    assert_eq!(
        accepted(judge.command().arg(&judge.cases()[0].0).stdout(writer).output().unwrap()),
        ""
    );
}

/// Needs `/dev/full`.
pub fn a_full_disk_is_an_error(judge: Judge) {
    let run = judge
        .command()
        .arg(&judge.cases()[0].0)
        .stdout(File::create("/dev/full").unwrap())
        .output();
    assert!(judge.refused(run.unwrap(), 1).starts_with("cannot write the output: "));
}

/// Needs `/dev/zero`.
pub fn an_endless_stream_is_refused(judge: Judge) {
    let run = judge.command().stdin(File::open("/dev/zero").unwrap()).output();
    assert!(judge.refused(run.unwrap(), 1).contains("expected at most 128 MiB of input"));
}
