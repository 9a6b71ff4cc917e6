//! What a stress test says on standard error. A solution's text is escaped wherever it is shown.

use std::time::Duration;

use judge_text::escape;

use super::mistake::{Mistake, lines};
use super::problem::Problem;
use super::shrink::Shrunk;
use super::solution::{Ending, Limit, MAX_OUTPUT_BYTES};
use super::trial::Counterexample;

/// The part of each output that is shown: a whole Yut board, and the two fit 80 columns.
const SHOWN_LINES: usize = 32;
const SHOWN_COLUMNS: usize = 32;
const SHOWN_ERROR_LINES: usize = 10;

const DID_NOT_REPEAT: &str = "\
The failure did not repeat on a second run with this input. Look for uninitialised memory,
random numbers, or a file that runs at the same time share.";

pub(super) fn no_failure<P: Problem>(seed: u64, cases: u64, slowest: Duration) -> String {
    let inputs = if cases == 1 { "input" } else { "inputs" };
    format!(
        "no failure in {cases} {inputs} of up to {}, with --seed {seed}; \
         the slowest took {:.3} s of CPU time",
        P::LARGEST,
        slowest.as_secs_f64(),
    )
}

pub(super) fn title<Case>(seed: u64, index: u64, failed: &Counterexample<Case>) -> String {
    let kind = match failed.run.ending {
        Ending::Finished { .. } => "wrong answer".into(),
        Ending::Crashed(status) => format!("crash ({status})"),
        Ending::TimedOut(_) => "time-out".into(),
        Ending::TooMuchOutput => format!("too much output (over {} MiB)", MAX_OUTPUT_BYTES >> 20),
    };
    format!("{kind} on input {} of --seed {seed}", index + 1)
}

pub(super) fn headline(title: &str, how: Shrunk) -> String {
    let remark = match how {
        Shrunk::Fully => ", shrunk",
        Shrunk::Partly => ", shrunk as far as time allowed",
        Shrunk::DidNotRepeat => "",
    };
    format!("{title}; standard output has it{remark}")
}

pub(super) fn details<P: Problem>(failed: &Counterexample<P::Case>, how: Shrunk) -> String {
    let Counterexample { case, run, mistake } = failed;
    let mut report = vec![String::new()];
    if let Ending::TimedOut(limit) = run.ending {
        // An output that was cut short says nothing about the answer.
        report.push(time_out(limit));
    } else {
        report.extend(side_by_side(&P::answer(case), &run.stdout, mistake.as_ref()));
        report.push(match mistake {
            Some(Mistake { reason: Some(reason), .. }) => format!("\nThe checker says: {reason}"),
            Some(Mistake { line, column, .. }) => {
                format!("\nThe first difference is at line {}, column {}.", line + 1, column + 1)
            }
            None => "\nThe output is right.".into(),
        });
    }
    if let Shrunk::DidNotRepeat = how {
        report.push(DID_NOT_REPEAT.into());
    }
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

fn time_out(limit: Limit) -> String {
    let what = match limit {
        Limit::Cpu(time) => format!("used over {} s of CPU time", time.as_secs_f64()),
        Limit::Wait(time) => format!("was still waiting after {} s", time.as_secs_f64()),
    };
    format!("The solution {what}, also when it ran alone.\nA larger --timeout gives it more time.")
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
