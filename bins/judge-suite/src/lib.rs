//! Runs a judge as a process. A judge's `tests/judge.rs` calls [`tests!`].

pub mod checks;

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// Defines `JUDGE`, the calling package's binary, and a test for each of the [`checks`].
#[macro_export]
macro_rules! tests {
    () => {
        const JUDGE: $crate::Judge = $crate::Judge {
            name: env!("CARGO_PKG_NAME"),
            path: env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
        };
        $crate::tests! {
            every_case_from_a_file_and_from_standard_input
            every_case_however_it_is_saved
            bad_input_gets_its_line_and_no_output
            a_message_names_its_file
            help_version_and_wrong_command_lines
            a_closed_pipe_ends_quietly
            #[cfg(target_os = "linux")]
            a_full_disk_is_an_error
            #[cfg(unix)]
            an_endless_stream_is_refused
        }
    };
    ($($(#[$platform:meta])* $check:ident)+) => {$(
        #[test]
        $(#[$platform])*
        fn $check() {
            $crate::checks::$check(JUDGE);
        }
    )+};
}

/// A built judge.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// Its name, and that of its folder in `testdata`.
    pub name: &'static str,
    /// Its binary.
    pub path: &'static str,
}

impl Judge {
    fn command(self) -> Command {
        Command::new(self.path)
    }

    /// Runs the judge with `input` as its standard input.
    pub fn run_on(self, input: impl AsRef<[u8]>) -> Output {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        self.command().stdin(file).output().unwrap()
    }

    /// The judge's inputs in `testdata`, each with its right output.
    fn cases(self) -> Vec<(PathBuf, String)> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(self.name);
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let mut inputs: Vec<_> =
            paths.filter(|path| path.extension() == Some("in".as_ref())).collect();
        assert!(!inputs.is_empty());
        inputs.sort();
        let output = |input: &Path| fs::read_to_string(input.with_extension("out")).unwrap();
        inputs.into_iter().map(|input| (input.clone(), output(&input))).collect()
    }

    /// The message of a run that must have exited with `code` and printed nothing else.
    #[track_caller]
    pub fn refused(self, run: Output, code: i32) -> String {
        assert!(run.status.code() == Some(code) && run.stdout.is_empty(), "{run:?}");
        let message = String::from_utf8(run.stderr).unwrap();
        message
            .strip_prefix(&format!("{}: ", self.name))
            .expect("the judge names itself")
            .to_owned()
    }
}

/// The output of a run that must have succeeded without a message.
#[track_caller]
pub fn accepted(run: Output) -> String {
    assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
    String::from_utf8(run.stdout).unwrap()
}
