//! `nori farm check`, as people and judging systems call it.

use std::fs::{self, File};
use std::io::{Read, Seek};

use insta::assert_snapshot;

use crate::run::{Run, command, nori};

const SAMPLE: &str = "testdata/watering/sample.in";
const SAMPLE_ANSWER: &str = include_str!("../../../../testdata/watering/sample.out");

fn check_sample(output: impl AsRef<[u8]>) -> Run {
    nori(&format!("farm check {SAMPLE} -"), output)
}

#[test]
fn takes_testlibs_three_arguments() {
    let answer = "testdata/watering/sample.out";
    assert_snapshot!(nori(&format!("farm check {SAMPLE} {answer} {answer}"), ""), @"
    exit 0
    --- stdout
    valid: 2 holes, within the allowance of 4
    ");
}

#[test]
fn accepts_holes_over_the_allowance() {
    assert_snapshot!(check_sample(SAMPLE_ANSWER.replace("-----+", "_____+")), @"
    exit 0
    --- stdout
    valid: 7 holes, over the allowance of 4
    ");
}

#[test]
fn names_the_first_broken_rule() {
    assert_snapshot!(check_sample(SAMPLE_ANSWER.replace("x_x", "x|x")));
}

#[test]
fn blames_the_right_file() {
    let exit = |files: &str, stdin: &str| nori(&format!("farm check {files}"), stdin).code;
    assert_eq!(exit(&format!("{SAMPLE} -"), ""), 1);
    assert_eq!(exit(&format!("{SAMPLE} missing.out"), ""), 1);
    assert_eq!(exit("- testdata/watering/sample.out", "2 2\n"), 3);
    assert_eq!(exit("missing.in missing.out", ""), 3);
    assert_eq!(exit("- -", ""), 3);
}

#[test]
fn writes_testlibs_report() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report");
    let check = |layout: &str, flags: &[&str]| {
        let mut check = command(&format!("farm check {SAMPLE} - testdata/watering/sample.out"));
        (Run::of(check.arg(&report).args(flags), layout).code, fs::read_to_string(&report).unwrap())
    };
    assert_eq!(
        check(SAMPLE_ANSWER, &[]),
        (0, "valid: 2 holes, within the allowance of 4\n".into())
    );
    let (code, xml) = check("<&", &["-appes"]);
    assert_eq!(code, 1);
    assert_snapshot!(xml, @r#"
    <?xml version="1.0"?><result outcome="wrong-answer">line 1, column 1: expected a letter from `a` to `z`, found `&lt;`
    1 | &lt;&amp;
      | ^</result>
    "#);
}

#[test]
fn speaks_the_kattis_protocol() {
    let feedback = tempfile::tempdir().unwrap();
    let message = || fs::read_to_string(feedback.path().join("judgemessage.txt")).unwrap();
    let check = |input: &str, folder: &str, layout: &str| {
        let mut check = command(&format!("farm check {input} testdata/watering/sample.out"));
        Run::of(check.arg(feedback.path().join(folder)).arg("case_sensitive"), layout).code
    };
    assert_eq!(check(SAMPLE, "", SAMPLE_ANSWER), 42);
    assert!(message().starts_with("valid: 2 holes"));
    assert_eq!(check(SAMPLE, ".", "nonsense"), 43);
    assert!(message().starts_with("line 1, column 6: "), "{}", message());
    assert_eq!(check("missing.in", "", SAMPLE_ANSWER), 3);
    assert_eq!(check(SAMPLE, "missing/", SAMPLE_ANSWER), 3);
}

#[test]
#[cfg(target_os = "linux")]
fn does_not_blame_the_contestant_for_its_own_failed_write() {
    let check = format!("farm check {SAMPLE} testdata/watering/sample.out");
    let run = command(&check).stdout(File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(run.status.code(), Some(3));
    assert_eq!(nori(&format!("{check} jury.out missing/report"), "").code, 3);
}

/// A right layout and the jury's answer, as testlib's callers pass them.
const FILES: &str =
    "testdata/watering/sample.in testdata/watering/sample.out testdata/watering/sample.out";

#[test]
fn takes_a_testset_and_a_group_anywhere() {
    let report = tempfile::NamedTempFile::new().unwrap();
    let call = Vec::from_iter(FILES.split(' ').chain([report.path().to_str().unwrap(), "-APPES"]));
    // `testdata` is a folder, which must not make this a Kattis call.
    for options in [&["--testset", "testdata"][..], &["--group", "", "--group", "-h"]] {
        for place in 0..=call.len() {
            fs::write(&report, "").unwrap();
            let arguments = [&call[..place], options, &call[place..]].concat();
            Run::of(command("farm check").args(&arguments), "").success();
            assert!(fs::read_to_string(&report).unwrap().contains("accepted"), "{arguments:?}");
        }
    }
}

#[test]
fn a_wrong_call_is_the_checkers_failure() {
    for call in ["", SAMPLE, "--frobnicate"] {
        assert_eq!(nori(&format!("farm check {call}"), "").code, 3, "{call}");
    }
    for rest in ["--testset", "--testset=", "--group", "-h", "report -x", "report -appes more"] {
        assert_eq!(nori(&format!("farm check {FILES} {rest}"), "").code, 3, "{rest}");
    }
    assert!(nori("farm check --help", "").success().contains("Usage: nori farm check"));
}

#[test]
fn a_report_that_is_held_open_gets_each_verdict() {
    let mut report = tempfile::NamedTempFile::new().unwrap();
    let mut check = |files: &str| {
        let mut check = command(&format!("farm check {files}"));
        let code = Run::of(check.arg(report.path()).arg("-appes"), "").code;
        let mut xml = String::new();
        report.rewind().and_then(|()| report.read_to_string(&mut xml)).unwrap();
        assert_eq!(xml.matches("</result>").count(), 1, "{xml}");
        (code, xml.split('"').nth(3).unwrap().to_owned())
    };
    assert_eq!(check(&format!("{SAMPLE} - jury.out")), (1, "wrong-answer".into()));
    assert_eq!(check(FILES), (0, "accepted".into()));
    assert_eq!(check("missing.in - jury.out"), (3, "fail".into()));
}

#[test]
fn a_report_never_overwrites_an_input() {
    let layout = tempfile::NamedTempFile::new().unwrap();
    fs::write(&layout, SAMPLE_ANSWER).unwrap();
    let mut check = command(&format!("farm check {SAMPLE}"));
    assert_eq!(Run::of(check.args([layout.path(); 3]), "").code, 3);
    assert_eq!(fs::read_to_string(layout).unwrap(), SAMPLE_ANSWER);
}

#[test]
fn validator_flags_are_never_our_options() {
    let feedback = tempfile::tempdir().unwrap();
    for flags in ["-h", "--help", "--testset", "-- -V", "float_tolerance 1e-6 -x"] {
        let mut check = command(&format!("farm check {SAMPLE} jury.out"));
        let run = Run::of(check.arg(feedback.path()).args(flags.split(' ')), SAMPLE_ANSWER);
        assert_eq!((run.code, run.stdout.as_str()), (42, ""), "{flags}");
    }
}

#[test]
#[cfg(unix)]
fn standard_input_that_cannot_be_read_is_the_checkers_failure() {
    let feedback = tempfile::tempdir().unwrap();
    let check = |call: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!(r#""$0" farm check "$1" {call}"#), env!("CARGO_BIN_EXE_nori")]);
        shell.arg(format!("{}/../../{SAMPLE}", env!("CARGO_MANIFEST_DIR"))).current_dir(&feedback);
        shell.output().unwrap().status.code().unwrap()
    };
    assert_eq!(check("jury.out . </dev/null"), 43);
    for unreadable in ["<.", "0>written", "<&-"] {
        assert_eq!(check(&format!("jury.out . {unreadable}")), 3, "{unreadable}");
        assert_eq!(check(&format!("- {unreadable}")), 3, "{unreadable}");
        let message = fs::read_to_string(feedback.path().join("judgemessage.txt")).unwrap();
        assert!(message.starts_with("standard input"), "{message}");
    }
}
