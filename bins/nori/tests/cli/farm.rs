//! `nori farm`.

use std::fs;

use insta::assert_snapshot;

use crate::run::{Run, command, nori};

const SAMPLE: &str = "testdata/watering/sample.in";
const SAMPLE_ANSWER: &str = include_str!("../../../../testdata/watering/sample.out");

fn check_sample(output: impl AsRef<[u8]>) -> Run {
    nori(&format!("farm check {SAMPLE} -"), output)
}

#[test]
fn gen_gives_the_same_farm_for_a_seed() {
    assert_snapshot!(nori("farm gen --rows 2 --cols 4 --seed 1", ""));
}

#[test]
fn gen_announces_a_seed_that_repeats_the_farm() {
    let first = nori("farm gen --rows 5 --cols 5", "");
    let seed = first.stderr.strip_prefix("seed: ").unwrap();
    let again = nori(&format!("farm gen --rows 5 --cols 5 --seed {seed}"), "");
    assert_eq!(again.success(), first.stdout);
}

#[test]
fn gen_refuses_bad_options() {
    for options in ["--rows 0", "--rows 1001", "--rows 1 --density 50", "--rows 1 --density NaN"] {
        let run = nori(&format!("farm gen --cols 1 {options}"), "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{options}");
    }
    let negative = nori("farm gen --rows 1 --cols 1 --density -0.5", "");
    assert!(negative.stderr.contains("expected a number from 0 to 1"), "{}", negative.stderr);
}

#[test]
fn solve_prints_what_the_judge_does() {
    assert_eq!(nori(&format!("farm solve {SAMPLE}"), "").success(), SAMPLE_ANSWER);
    let farm = include_str!("../../../../testdata/watering/look-ahead.in");
    let answer = include_str!("../../../../testdata/watering/look-ahead.out");
    assert_eq!(nori("farm solve -", farm).success(), answer);
}

#[test]
fn solve_colours_the_letters_when_colour_is_wanted() {
    let mut solve = command("farm solve testdata/watering/one-field.in");
    let coloured = Run::of(solve.env("CLICOLOR_FORCE", "1"), "").success();
    assert_snapshot!(coloured.replace('\x1b', "␛"));
    let plain = Run::of(solve.env("NO_COLOR", "1"), "").success();
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn solve_reports_few_holes_beside_the_bound() {
    let farm = nori("farm gen --rows 3 --cols 5 --seed 2", "").success();
    assert_snapshot!(nori("farm solve --few-holes", farm));
}

#[test]
fn solve_draws_a_picture_only_of_a_good_farm() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("farm.svg");
    let refused = Run::of(command("farm solve --svg").arg(&path), "2 2\n");
    assert_eq!((refused.code, refused.stdout.as_str(), path.exists()), (1, "", false));

    let drawn = Run::of(command(&format!("farm solve {SAMPLE} --svg")).arg(&path), "");
    assert_eq!(drawn.success(), SAMPLE_ANSWER);
    assert_snapshot!(fs::read_to_string(path).unwrap());
}

#[test]
fn check_takes_testlibs_three_arguments() {
    let answer = "testdata/watering/sample.out";
    assert_snapshot!(nori(&format!("farm check {SAMPLE} {answer} {answer}"), ""), @"
    exit 0
    --- stdout
    valid: 2 holes, within the allowance of 4
    ");
}

#[test]
fn check_accepts_holes_over_the_allowance() {
    assert_snapshot!(check_sample(SAMPLE_ANSWER.replace("-----+", "_____+")), @"
    exit 0
    --- stdout
    valid: 7 holes, over the allowance of 4
    ");
}

#[test]
fn check_names_the_first_broken_rule() {
    assert_snapshot!(check_sample(SAMPLE_ANSWER.replace("x_x", "x|x")));
}

#[test]
fn check_blames_the_right_file() {
    let exit = |files: &str, stdin: &str| nori(&format!("farm check {files}"), stdin).code;
    assert_eq!(exit(&format!("{SAMPLE} -"), ""), 1);
    assert_eq!(exit(&format!("{SAMPLE} missing.out"), ""), 1);
    assert_eq!(exit("- testdata/watering/sample.out", "2 2\n"), 3);
    assert_eq!(exit("missing.in missing.out", ""), 3);
    assert_eq!(exit("- -", ""), 2);
}

#[test]
fn check_writes_testlibs_report() {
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
fn check_speaks_the_kattis_protocol() {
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
fn check_does_not_blame_the_contestant_for_its_own_failed_write() {
    let check = format!("farm check {SAMPLE} testdata/watering/sample.out");
    let run = command(&check).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(run.status.code(), Some(3));
    assert_eq!(nori(&format!("{check} jury.out missing/report"), "").code, 3);
}
