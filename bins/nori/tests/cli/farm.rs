//! `nori farm gen` and `solve`.

use std::fs;

use insta::assert_snapshot;

use crate::run::{Run, command, nori};

const SAMPLE: &str = "testdata/watering/sample.in";
const SAMPLE_ANSWER: &str = include_str!("../../../../testdata/watering/sample.out");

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
