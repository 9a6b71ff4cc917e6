//! `nori farm check`, which judging systems call in two ways.
//!
//! ```text
//! testlib           check INPUT OUTPUT [ANSWER [REPORT [-appes]]]
//! Kattis, DOMjudge  check INPUT ANSWER FEEDBACK_DIR [FLAG]... < OUTPUT
//! ```

use std::ffi::OsString;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use crate::shell::{Failure, Input, Output};

/// The fault is not the contestant's. Both protocols read this code so.
const CHECKER_FAILED: u8 = 3;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_WRONG: u8 = 43;

const AFTER_HELP: &str = "\
Exit codes, as in testlib: 0 valid, 1 wrong or unreadable OUTPUT, 3 bad INPUT or a failed write

If the third argument is a folder, the call is Kattis's and DOMjudge's: the layout is on standard
input, the verdict goes to judgemessage.txt in the folder, and 42 is valid and 43 wrong.

Examples:
  ./my-solution < farm.in | nori farm check farm.in -
  oj test --judge-command 'nori farm check'
  nori farm check farm.in farm.ans feedback/ < team.out";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Arguments {
    /// The farm; `-` for standard input
    input: PathBuf,
    /// The layout to check; `-` for standard input
    output: PathBuf,
    /// Not read: judging tools pass the jury's answer here
    answer: Option<PathBuf>,
    /// A file that also gets the verdict; as XML if `-appes` follows
    #[arg(allow_hyphen_values = true)]
    report: Vec<OsString>,
}

/// What to say of a valid layout, or else its fault.
type Verdict = Result<String, Failure>;

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self.answer.as_deref().filter(|third| names_a_folder(third)) {
            Some(feedback) => self.as_kattis(feedback, out),
            None => self.as_testlib(out),
        }
    }

    fn as_testlib(&self, out: &mut Output) -> Result<(), Failure> {
        let (report, as_xml) = match &self.report[..] {
            [] => (None, false),
            [report] => (Some(report), false),
            [report, flag] if flag.eq_ignore_ascii_case("-appes") => (Some(report), true),
            _ => return Err(Failure::usage("only `-appes` can follow REPORT")),
        };
        let verdict = self.judge(&self.output)?;
        let mut deliver = || {
            if let Some(report) = report {
                let text = if as_xml { xml(&verdict) } else { line(&verdict) };
                out.save(report.as_ref(), self.inputs(), text)?;
            }
            let printed = verdict.iter().try_for_each(|valid| writeln!(out, "{valid}"));
            out.finish(printed.map_err(Failure::from))
        };
        deliver().map_err(|failure| failure.with_code(CHECKER_FAILED))?;
        verdict.map(drop)
    }

    fn as_kattis(&self, feedback: &Path, out: &mut Output) -> Result<(), Failure> {
        let verdict = self.judge("-".as_ref())?;
        out.save(&feedback.join("judgemessage.txt"), self.inputs(), line(&verdict))
            .and_then(|()| out.finish(Ok(())))
            .map_err(|failure| failure.with_code(CHECKER_FAILED))?;
        Err(match verdict {
            Ok(_) => Failure::silent(KATTIS_ACCEPTED),
            Err(fault) => fault.with_code(KATTIS_WRONG),
        })
    }

    fn judge(&self, layout: &Path) -> Result<Verdict, Failure> {
        if [&self.input, layout] == [Path::new("-"); 2] {
            return Err(Failure::usage("only one of INPUT and OUTPUT can be standard input"));
        }
        let farm = Input::read(Some(&self.input)).and_then(|input| input.parse(farm_parse::farm));
        let farm = farm.map_err(|failure| failure.with_code(CHECKER_FAILED))?;
        let layout = Input::read(Some(layout));
        let score = layout.and_then(|layout| layout.parse(|text| farm_parse::check(&farm, text)));
        Ok(score.map(|score| format!("valid: {score}")))
    }

    fn inputs(&self) -> impl Iterator<Item = &Path> {
        [&self.input, &self.output].into_iter().chain(&self.answer).map(PathBuf::as_path)
    }
}

/// A missing folder counts too, or the jury's answer would be checked in the contestant's place.
fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)
}

fn line(verdict: &Verdict) -> String {
    verdict.clone().unwrap_or_else(|fault| fault.to_string()) + "\n"
}

fn xml(verdict: &Verdict) -> String {
    let outcome = if verdict.is_ok() { "accepted" } else { "wrong-answer" };
    let message = line(verdict).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        "<?xml version=\"1.0\"?><result outcome=\"{outcome}\">{}</result>\n",
        message.trim_end()
    )
}
