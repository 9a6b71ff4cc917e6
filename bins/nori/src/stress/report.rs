//! What a stress test says on standard error. A solution's text is escaped wherever it is shown.

use std::time::Duration;

use judge_text::escape;

use super::problem::{Mistake, Problem, lines};
use super::shrink::Smallest;
use super::solution::{Ending, MAX_OUTPUT_BYTES};
use super::trial::Broken;

/// The part of each output that is shown: a whole Yut board, and the two fit 80 columns.
const SHOWN_LINES: usize = 32;
const SHOWN_COLUMNS: usize = 32;
const SHOWN_ERROR_LINES: usize = 10;

pub(super) fn no_failure<P: Problem>(seed: u64, cases: u64, slowest: Duration) -> String {
    let inputs = if cases == 1 { "input" } else { "inputs" };
    format!(
        "no failure in {cases} {inputs} of up to {}, with --seed {seed}; the slowest took {:.3} s",
        P::LARGEST,
        slowest.as_secs_f64(),
    )
}

pub(super) fn failure<Case>(seed: u64, index: u64, broken: &Broken<Case>) -> String {
    let kind = match broken.run.ending {
        Ending::Finished => "wrong answer".into(),
        Ending::Crashed(status) => format!("crash ({status})"),
        Ending::TimedOut(limit) => format!("time-out (over {} s)", limit.as_secs_f64()),
        Ending::Flooded => format!("too much output (over {} MiB)", MAX_OUTPUT_BYTES >> 20),
    };
    format!("{kind} on input {} of --seed {seed}", index + 1)
}

pub(super) fn headline<Case>(seed: u64, index: u64, smallest: &Smallest<Case>) -> String {
    let shrunk = if smallest.is_minimal { "shrunk" } else { "shrunk as far as time allowed" };
    format!("{}; standard output has it, {shrunk}", failure(seed, index, &smallest.broken))
}

pub(super) fn details<P: Problem>(broken: &Broken<P::Case>) -> String {
    let Broken { case, run, mistake } = broken;
    let mut report = vec![String::new()];
    report.extend(side_by_side(&P::answer(case), &run.stdout, mistake.as_ref()));
    report.push(match mistake {
        Some(Mistake { reason: Some(reason), .. }) => format!("\nThe checker says: {reason}"),
        Some(Mistake { line, column, .. }) => {
            format!("\nThe first difference is at line {}, column {}.", line + 1, column + 1)
        }
        None => "\nThe output is right.".into(),
    });
    let errors = lines(&run.stderr);
    if !errors.is_empty() {
        report.push("The solution's standard error ends:".into());
        let last = &errors[errors.len().saturating_sub(SHOWN_ERROR_LINES)..];
        report.extend(last.iter().map(|line| format!("  | {}", escape(line))));
    }
    report.push(format!(
        "With the input saved as case.in, this explains the answer:\n  {}",
        P::EXPLAIN
    ));
    report.join("\n")
}

/// The two outputs around the mistake, with `>` before its line and `^` under it.
fn side_by_side(answer: &str, output: &str, mistake: Option<&Mistake>) -> Vec<String> {
    let [answer, output] = [answer, output].map(lines);
    let (line, column) = mistake.map_or((0, 0), |mistake| (mistake.line, mistake.column));
    let top = window_start(line, SHOWN_LINES);
    let left = window_start(column, SHOWN_COLUMNS);
    let length = answer.len().max(output.len());
    let shown = top..length.max(line + 1).min(top + SHOWN_LINES);
    let part =
        |lines: &[&str], n: usize| lines.get(n).map_or("(no line)".into(), |it| clip(it, left));

    let caret = " ".repeat(column - left + usize::from(left > 0)) + "^";
    let widths = shown.clone().map(|n| part(&answer, n).chars().count());
    let width = widths.fold(caret.len().max("judge".len()), usize::max);
    let row = |gutter: &str, judge: &str, solution: &str| {
        format!("{gutter:>6}  {judge:width$}  │ {solution}").trim_end().to_owned()
    };
    let mut rows = vec![row("line", "judge", "solution")];
    for n in shown.clone() {
        let is_marked = mistake.is_some() && n == line;
        let gutter = format!("{} {}", if is_marked { ">" } else { "" }, n + 1);
        rows.push(row(&gutter, &part(&answer, n), &part(&output, n)));
        if is_marked {
            rows.push(row("", &caret, &caret));
        }
    }
    rows.extend((shown.end < length).then(|| row("…", "", "")));
    rows
}

/// Where a window of `length` starts that shows `place`: at 0 if it can, or else around `place`.
fn window_start(place: usize, length: usize) -> usize {
    if place < length { 0 } else { place - length / 2 }
}

fn clip(line: &str, left: usize) -> String {
    let mut characters = line.chars().skip(left);
    let shown: String = characters.by_ref().take(SHOWN_COLUMNS).collect();
    let before = if left > 0 { "…" } else { "" };
    let after = if characters.next().is_some() { "…" } else { "" };
    format!("{before}{}{after}", escape(&shown))
}
