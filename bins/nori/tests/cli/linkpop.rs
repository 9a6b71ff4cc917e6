//! `nori linkpop`.

use std::collections::HashSet;
use std::fs;

use insta::assert_snapshot;
use linkpop_engine::{Cell, Mode};
use serde_json::Value;

use crate::run::{Run, command, nori};

const SAMPLE: &str = "testdata/linkpop/sample.in";
/// Cleared, though not by the strategy; crossed; and a position with empty cells.
const PUZZLES: &str = "2 4\nAS AS AS BS\nCS CS BS AS\n2 2\nAS BS\nBS AS\n1 4\nAR .. .. AS\n";

fn transcripts(commands: &[&str], stdin: &str) -> String {
    let run =
        |words| format!("$ nori linkpop {words}\n{}", nori(&format!("linkpop {words}"), stdin));
    commands.iter().map(run).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_seed_fixes_each_kind_of_deal() {
    assert_snapshot!(transcripts(
        &[
            "gen --rows 2 --cols 3 --cases 2 --seed 1",
            "gen --rows 2 --cols 4 --symbols 3 --headings ds --even --seed 1",
            "gen --rows 4 --cols 4 --solvable --seed 1",
        ],
        ""
    ));
}

#[test]
fn the_pops_of_a_solvable_deal_clear_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pops.jsonl");
    let mut generate =
        command("linkpop gen --rows 6 --cols 8 --cases 3 --seed 2 --solvable --pops");
    let input = Run::of(generate.arg(&path), "").success();
    let lines = fs::read_to_string(path).unwrap();
    assert_eq!(lines.lines().count(), 3);
    for (board, line) in linkpop_parse::cases(&input).unwrap().zip(lines.lines()) {
        let pops = serde_json::from_str::<Value>(line).unwrap()["pops"].take();
        let pops: Vec<(Cell, Cell)> = serde_json::from_value(pops).unwrap();
        assert!(board.unwrap().replay(pops).unwrap().is_cleared());
    }
}

#[test]
fn nothing_is_dealt_if_its_pops_cannot_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut generate = command("linkpop gen --rows 2 --cols 2 --seed 1 --solvable --pops");
    let run = Run::of(generate.arg(folder.path().join("missing/pops.jsonl")), "");
    assert_eq!(run.stdout, "");
    assert!(run.stderr.contains("pops.jsonl"), "{run}");
}

#[test]
fn trace() {
    let sample =
        fs::read_to_string(format!("{}/../../{SAMPLE}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    assert_snapshot!(transcripts(&["trace", "trace --json", "trace --case 1 --pops 3"], &sample));
}

#[test]
fn the_boards_of_a_trace_are_the_engines() {
    let generate = "linkpop gen --shape - --symbols 4 --cases 3 --seed 5";
    let input = nori(generate, "XXXXXXX\nXX#XX.X\n.XXXXXX\nXXXX#XX\n")
        .success()
        .replace("0 0\n", "1 4 inward-horizontal\nBR AR AL CL\n")
        + &nori("linkpop gen --rows 15 --cols 15 --cases 3 --seed 5", "").success();
    let boards = linkpop_parse::positions(&input).unwrap().map(Result::unwrap);
    let steps: Vec<_> = boards.flat_map(|board| board.trace()).collect();
    assert!(steps.iter().any(|step| step.rounds.len() > 1));

    let json = nori("linkpop trace --json", &input).success();
    let shown =
        json.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["board"].take());
    assert!(shown.eq(steps.iter().map(|step| serde_json::to_value(&step.after).unwrap())));

    let text = nori("linkpop trace", &input).success();
    assert_eq!(text.matches("Pop ").count(), steps.len());
    for (page, step) in text.split("Pop ").skip(1).zip(&steps) {
        let beside = page.lines().skip(2).take(step.after.size().rows());
        assert!(
            beside.map(|line| line.rsplit(' ').next().unwrap()).eq(step.after.to_string().lines())
        );
    }
}

#[test]
fn trace_draws_each_case() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.svg");
    Run::of(command(&format!("linkpop trace {SAMPLE} --svg")).arg(&path), "").success();
    let picture = fs::read_to_string(&path).unwrap();
    assert!(
        ["Case 1", "Pop 4", "Stuck", "Case 2", "Cleared"].iter().all(|text| picture.contains(text))
    );

    let too_many = Run::of(command("linkpop trace --svg").arg(&path), "1 1\nAS\n".repeat(41));
    assert_eq!(too_many.stderr, "nori: a picture holds up to 40 cases; choose one with --case\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), picture);
}

#[test]
fn solve() {
    assert_snapshot!(transcripts(&["solve", "solve --json", "solve --budget 0"], PUZZLES));
}

#[test]
fn all_62_symbols_and_walls_are_kept_apart() {
    let cases = "1 2\nAS aS\n3 3\n7S ## 7S\n## aD ##\naS .. ##\n";
    assert_snapshot!(transcripts(&["solve", "trace", "trace --json"], cases));
}

#[test]
fn a_grid_reads_as_the_same_level_with_a_header() {
    let level = "A7.a\n#a7A\n";
    for command in ["solve", "solve --json", "trace", "trace --json"] {
        let run = |options, input| nori(&format!("linkpop {command}{options}"), input).success();
        assert_eq!(run(" --grid", level), run("", "2 4\nAS 7S .. aS\n## aS 7S AS"));
        let falling = run("", "2 4\nAD 7D .. aD\n## aD 7D AD");
        assert_eq!(run(" --grid --headings d", level), falling);
        assert_eq!(run(" --grid --mode down", level), falling);
    }
    assert_snapshot!(transcripts(&["solve"], level));
}

#[test]
fn levels_of_numbers() {
    let table = "0, 12, 7\n0, 12, 7\n";
    let commands = [
        "trace --grid --empty 0 --pops 1",
        "trace --grid --empty 0 --pops 1 --json",
        "solve --grid",
        "solve",
        "solve --empty 0",
        "solve --grid --empty ,",
        "gen --shape - --symbols 1 --headings S --seed 1",
        "gen --shape - --symbols 1 --headings S --seed 1 --empty 7",
    ];
    assert_snapshot!(transcripts(&commands, table));
    let solve = |options, input| nori(&format!("linkpop solve --grid{options}"), input).success();
    assert_eq!(solve(" --empty -1", "-1 0 0\n-1 -1 -1"), solve("", "-AA\n---"));
}

#[test]
fn blocks_stop_at_the_middle_only_in_an_inward_mode() {
    let end = |options: &str, header: &str| {
        let input = format!("{header}\nAR BR CR DL DL EL\n");
        let trace = nori(&format!("linkpop trace{options}"), &input).success();
        trace.trim_end().lines().last().unwrap().to_owned()
    };
    assert_eq!(end("", "1 6"), ".ABCE.");
    assert_eq!(end("", "1 6 inward-horizontal"), "ABCE..");
    assert_eq!(end(" --mode inward-horizontal", "1 6"), "ABCE..");
}

#[test]
fn a_deal_keeps_its_shape_and_mode_and_is_solved_as_dealt() {
    let generate = "linkpop gen --shape - --symbols 62 --mode inward-vertical --solvable --seed 1";
    let shape = format!("{}{}\n", format!("{}\n", "X".repeat(18)).repeat(7), ".#XX#.".repeat(3));
    let dealt = nori(generate, &shape).success();
    let board = linkpop_parse::position(&dealt).unwrap();
    assert_eq!(board.mode(), Some(Mode::InwardVertical));
    assert_eq!(board.to_string().replace(char::is_alphanumeric, "X"), shape.trim_end());
    assert_eq!(HashSet::<_>::from_iter(board.blocks().map(|(_, block)| block.symbol)).len(), 62);
    assert!(nori("linkpop solve", &dealt).success().starts_with("Case 1: cleared"));

    let refusal = |shape| nori(generate, shape).to_string();
    assert_snapshot!(["..#", "XXX", "X?", "X#X\n###\n#X#\n##X"].map(refusal).join("\n"));
}

#[test]
fn odds_are_the_same_on_any_number_of_threads() {
    let odds = "odds --rows 6 --cols 6 --symbols 12 --games 200 --seed 3";
    let (solver, json) = (format!("{odds} --solver"), format!("{odds} --solver --json"));
    assert_snapshot!(transcripts(&[odds, &format!("{odds} --json"), &solver, &json], ""));
    let on = |threads| {
        Run::of(command(&format!("linkpop {json}")).env("RAYON_NUM_THREADS", threads), "")
    };
    assert_eq!(on("1").success(), on("5").success());
}

#[test]
fn mistakes() {
    let options = [
        "gen --rows 31 --cols 1",
        "gen --rows 2 --cols 2 --symbols 63",
        "gen --rows 2 --cols 2 --headings UX",
        "gen --rows 2 --cols 2 --headings=",
        "gen --rows 3 --cols 3 --even --seed 1",
        "odds --rows 3 --cols 3 --symbols 2 --games 1 --seed 1",
        "gen --cols 2",
        "gen --rows 2 --cols 2 --mode inward",
        "solve --headings D",
        "solve --grid --headings UD",
        "solve --grid",
        "trace --pops 5-2",
        "trace --case 4",
    ];
    let late = transcripts(&["trace", "solve"], &format!("{PUZZLES}1 1\nAX\n"));
    assert_snapshot!(transcripts(&options, PUZZLES) + "\n" + &late);
}
