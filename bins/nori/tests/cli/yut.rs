//! `nori yut`.

use std::collections::HashSet;
use std::fs;

use insta::assert_snapshot;

use crate::run::{Run, command, nori};

/// A stack, a capture and a finish.
const GAME: &str = "6\nA BBBB\nB 모\na gae\nb FFBB\nC FBFB\nA geol\n";

#[test]
fn gen_repeats_with_a_seed() {
    assert_snapshot!(nori("yut gen --moves 12 --seed 1", ""));
}

#[test]
fn gen_announces_the_seed_that_it_chose() {
    let run = nori("yut gen", "");
    let seed = run.stderr.strip_prefix("seed: ").unwrap();
    assert_eq!(nori(&format!("yut gen --seed {seed}"), "").success(), run.stdout);
}

#[test]
fn gen_makes_legal_inputs_of_the_length_asked_with_every_fall_of_the_sticks() {
    let text = nori("yut gen --moves 5000 --seed 2", "").success();
    assert_eq!(yut_parse::replay(&text).unwrap().moves().len(), 5000);
    assert_eq!(text.lines().skip(1).map(|line| &line[2..]).collect::<HashSet<_>>().len(), 16);
}

#[test]
fn gen_refuses_lengths_past_the_limits() {
    for moves in ["0", "1000001"] {
        let run = nori(&format!("yut gen --moves {moves}"), "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    }
}

#[test]
fn trace_as_text() {
    assert_snapshot!(nori("yut trace", "4\nA BBBB\nA geol\na gae\nA 윷\n"));
}

#[test]
fn trace_as_json() {
    assert_snapshot!(nori("yut trace - --json", GAME.replacen('6', "7", 1) + "B yut"));
}

#[test]
fn trace_ends_on_the_judges_board() {
    let trace = nori("yut trace testdata/yut/capture-on-home.in", "").success();
    let (_, last) = trace.rsplit_once("\n\n").unwrap();
    assert!(last.contains(include_str!("../../../../testdata/yut/capture-on-home.out")));
}

#[test]
fn trace_with_house_rules() {
    let input = "5\nA mo\nA gae long\nA 빽도\na do\na back-do\n";
    let trace = nori("yut trace --back-do --optional-shortcuts --reach-home", input).success();
    let headings: Vec<_> = trace.lines().filter(|line| line.contains('→')).collect();
    assert_snapshot!(headings.join("\n"));
}

#[test]
fn trace_refuses_illegal_moves_before_printing_anything() {
    let runs = [
        nori("yut trace", "2\nA do\nA back-do"),
        nori("yut trace", "2\nA mo\nA do long"),
        nori("yut trace --back-do", "2\nA do\nB back-do"),
    ];
    assert_snapshot!(runs.map(|run| run.to_string()).concat());
}

#[test]
fn trace_colours_the_teams_on_request() {
    let coloured = Run::of(command("yut trace").env("CLICOLOR_FORCE", "1"), GAME).success();
    assert!(coloured.contains("\x1b[31mA\x1b[0m") && coloured.contains("\x1b[34ma\x1b[0m"));
    assert_eq!(
        anstream::adapter::strip_str(&coloured).to_string(),
        nori("yut trace", GAME).success()
    );
}

#[test]
fn trace_draws_a_picture_only_of_good_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.svg");
    let draw = |input| Run::of(command("yut trace --svg").arg(&path), input);
    assert_eq!((draw("1\nA").code, path.exists()), (1, false));
    draw(GAME).success();
    assert_eq!(fs::read_to_string(&path).unwrap().matches("<use").count(), 6);
}
