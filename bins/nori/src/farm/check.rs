//! `nori farm check`, which judging systems call in two ways.
//!
//! ```text
//! testlib           check [--testset NAME] [--group NAME] INPUT OUTPUT [ANSWER [REPORT [-appes]]]
//! Kattis, DOMjudge  check INPUT ANSWER FEEDBACK_DIR [FLAG]... < OUTPUT
//! ```
//!
//! Both read the verdict from the exit code. So whatever is not the contestant's doing, a wrong call
//! included, must end with [`CHECKER_FAILED`].

use std::ffi::OsString;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use clap::builder::NonEmptyStringValueParser;

use crate::shell::{Failure, Output, read_input};

const CHECKER_FAILED: u8 = 3;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_WRONG: u8 = 43;

const STDIN: &str = "-";

const AFTER_HELP: &str = "\
Exit codes, as in testlib: 0 valid, 1 wrong or missing OUTPUT, 3 a wrong call, bad INPUT or a
failed write

If the third argument is a folder, the call is Kattis's and DOMjudge's: the layout is on standard
input, the verdict goes to judgemessage.txt in the folder, and 42 is valid and 43 wrong. Whatever
follows the folder is ignored.

Examples:
  ./my-solution < farm.in | nori farm check farm.in -
  oj test --judge-command 'nori farm check'
  nori farm check farm.in farm.ans feedback/ < team.out";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP, args_override_self = true)]
pub(crate) struct Arguments {
    /// The farm; `-` for standard input
    input: PathBuf,
    /// The layout to check; `-` for standard input
    output: PathBuf,
    /// Not read: judging tools pass the jury's answer here
    answer: Option<PathBuf>,
    /// A file that also gets the verdict
    report: Option<PathBuf>,
    /// Write REPORT as XML
    #[arg(value_name = "FORMAT", value_parser = ["-appes"], ignore_case = true)]
    #[arg(allow_hyphen_values = true)]
    appes: Option<String>,
    /// Not used: testlib's callers name the set of tests here
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    testset: Option<String>,
    /// Not used: testlib's callers name the group of tests here
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<OsString>,
}

/// Cuts a Kattis call of `nori farm check` off after its folder. The flags there are the problem
/// setter's, and may look like our options.
pub(crate) fn drop_validator_flags(command_line: &mut Vec<OsString>) {
    let is_option = |word: &OsString| word != STDIN && word.as_encoded_bytes().starts_with(b"-");
    if let Some([input, answer, folder, flags @ ..]) = call(command_line)
        && !(is_option(input) || is_option(answer))
        && names_a_folder(folder.as_ref())
    {
        command_line.truncate(command_line.len() - flags.len());
    }
}

/// Amends the `result` of a command line that only got help or a complaint. From a checker, exit
/// code 0 would accept the contestant's layout, and 2 would call it malformed.
pub(crate) fn without_verdict(
    command_line: &[OsString],
    result: Result<(), Failure>,
) -> Result<(), Failure> {
    match (call(command_line), result) {
        (None, result) | (Some([_]), result @ Ok(())) => result,
        (Some(_), result) => {
            Err(result.err().unwrap_or(Failure::silent(0)).with_code(CHECKER_FAILED))
        }
    }
}

/// What follows `nori farm check`, if that is how the command line starts.
fn call(command_line: &[OsString]) -> Option<&[OsString]> {
    match command_line {
        [_, farm, check, call @ ..] if farm == "farm" && check == "check" => Some(call),
        _ => None,
    }
}

/// A missing folder counts too, or the jury's answer would be checked in the contestant's place.
fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)
}

impl Arguments {
    pub(super) fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self.answer.as_deref().filter(|third| names_a_folder(third)) {
            Some(feedback) => self.as_kattis(feedback, out),
            None => self.as_testlib(out),
        }
    }

    fn as_testlib(&self, out: &mut Output) -> Result<(), Failure> {
        let mut verdict = self.judge(&self.output).unwrap_or_else(Verdict::Failed);
        if let Verdict::Valid(score) = &verdict {
            let printed = writeln!(out, "{score}").map_err(Failure::from);
            verdict = out.finish(printed).map_or_else(Verdict::Failed, |()| verdict);
        }
        if let Some(report) = &self.report {
            let text = if self.appes.is_some() { verdict.xml() } else { verdict.line() };
            self.write_report(report, &text, out)?;
        }
        match verdict {
            Verdict::Valid(_) => Ok(()),
            Verdict::Wrong(fault) => Err(fault),
            Verdict::Failed(failure) => Err(failure.with_code(CHECKER_FAILED)),
        }
    }

    fn as_kattis(&self, feedback: &Path, out: &mut Output) -> Result<(), Failure> {
        let verdict = self.judge(STDIN.as_ref()).unwrap_or_else(Verdict::Failed);
        self.write_report(&feedback.join("judgemessage.txt"), &verdict.line(), out)?;
        Err(match verdict {
            Verdict::Valid(_) => Failure::silent(KATTIS_ACCEPTED),
            Verdict::Wrong(fault) => fault.with_code(KATTIS_WRONG),
            Verdict::Failed(failure) => failure.with_code(CHECKER_FAILED),
        })
    }

    /// An error is the checker's failure.
    fn judge(&self, layout: &Path) -> Result<Verdict, Failure> {
        if self.input == Path::new(STDIN) && layout == STDIN {
            return Err(Failure::new("only one of INPUT and OUTPUT can be standard input"));
        }
        let farm = read_input(Some(&self.input))?.parse(farm_parse::farm)?;
        match read_input(Some(layout)) {
            Ok(_) if layout == STDIN && stdin_was_closed() => {
                Err(Failure::new("standard input is closed"))
            }
            Ok(layout) => match layout.parse(|text| farm_parse::check(&farm, text)) {
                Ok(score) => Ok(Verdict::Valid(format!("valid: {score}"))),
                Err(fault) => Ok(Verdict::Wrong(fault)),
            },
            Err(unreadable) if layout == STDIN => Err(unreadable),
            // The contestant's program had to make this file.
            Err(missing) => Ok(Verdict::Wrong(missing)),
        }
    }

    fn write_report(&self, path: &Path, text: &str, out: &mut Output) -> Result<(), Failure> {
        let inputs = [&self.input, &self.output].into_iter().chain(&self.answer);
        let written = out.overwrite(path, inputs.map(PathBuf::as_path), text);
        written.map_err(|failure| failure.with_code(CHECKER_FAILED))
    }
}

/// Before `main`, Rust fills a closed descriptor with `/dev/null`, open for both reading and writing.
/// That would pass for an empty layout.
fn stdin_was_closed() -> bool {
    cfg_select! {
        unix => {
            use rustix::fs::{OFlags, fcntl_getfl, fstat, stat};

            let stdin = std::io::stdin();
            let is_null = matches!((fstat(&stdin), stat("/dev/null")), (Ok(open), Ok(null))
                if (open.st_dev, open.st_ino) == (null.st_dev, null.st_ino));
            is_null && fcntl_getfl(&stdin).is_ok_and(|flags| flags.contains(OFlags::RDWR))
        }
        _ => false,
    }
}

enum Verdict {
    Valid(String),
    Wrong(Failure),
    /// Not the contestant's fault.
    Failed(Failure),
}

impl Verdict {
    fn line(&self) -> String {
        match self {
            Self::Valid(score) => format!("{score}\n"),
            Self::Wrong(failure) | Self::Failed(failure) => format!("{failure}\n"),
        }
    }

    fn xml(&self) -> String {
        let outcome = match self {
            Self::Valid(_) => "accepted",
            Self::Wrong(_) => "wrong-answer",
            Self::Failed(_) => "fail",
        };
        let message = self.line().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        format!(
            "<?xml version=\"1.0\"?><result outcome=\"{outcome}\">{}</result>\n",
            message.trim_end()
        )
    }
}
