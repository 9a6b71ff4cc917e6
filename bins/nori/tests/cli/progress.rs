//! The progress line, on a pseudo-terminal. The commands here are slow because they wait.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use rustix::fs::{CWD, Mode, mkfifoat};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::run::{command, nori};

const SOLVE: &str = "farm solve --few-holes testdata/watering/sample.in";
/// Longer than the line takes to appear.
const A_WHILE: Duration = Duration::from_millis(1400);
const WIPE: &str = "\r\x1b[2K";

/// A run whose standard output and error are one terminal.
struct Terminal {
    child: Child,
    screen: File,
    received: Vec<u8>,
}

impl Terminal {
    fn run(mut command: Command) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let screen = openpt(flags).unwrap();
        unlockpt(&screen).unwrap();
        let stream = || ioctl_tiocgptpeer(&screen, flags).unwrap();
        command.envs([("TERM", "xterm"), ("NO_COLOR", "1")]).stdin(Stdio::piped());
        let child = command.stdout(stream()).stderr(stream()).spawn().unwrap();
        Self { child, screen: screen.into(), received: Vec::new() }
    }

    fn wait_for(&mut self, text: &str) {
        while !String::from_utf8_lossy(&self.received).contains(text) {
            let mut bytes = [0; 256];
            let count = self.screen.read(&mut bytes).unwrap();
            self.received.extend(&bytes[..count]);
        }
    }

    /// Types `input`, and gives all that the terminal received by the end of the run.
    fn finish(mut self, input: &str) -> String {
        self.child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        // A terminal's end is an error.
        let _ = self.screen.read_to_end(&mut self.received);
        assert!(self.child.wait().unwrap().success());
        String::from_utf8(self.received).unwrap().replace("\r\n", "\n")
    }
}

/// The text that is left on the screen.
fn visible(received: &str) -> String {
    received.split_inclusive('\n').filter_map(|line| line.rsplit(WIPE).next()).collect()
}

/// A command that cannot go on until the pipe that it gives is read.
fn held_up(folder: &Path) -> (Command, impl FnOnce()) {
    let pipe = folder.join("pipe");
    mkfifoat(CWD, &pipe, Mode::RWXU).unwrap();
    let mut solve = command(SOLVE);
    solve.arg("--svg").arg(&pipe);
    (solve, move || drop(fs::read(pipe).unwrap()))
}

#[test]
fn a_slow_command_shows_the_time_taken_and_leaves_only_its_output() {
    let folder = tempfile::tempdir().unwrap();
    let (solve, release) = held_up(folder.path());
    let mut terminal = Terminal::run(solve);
    terminal.wait_for("s  ");
    release();
    let plain = nori(SOLVE, "");
    assert_eq!(visible(&terminal.finish("")), plain.stdout + &plain.stderr);
}

#[test]
fn there_is_no_progress_without_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let (mut solve, release) = held_up(folder.path());
    solve.env("TERM", "xterm").stdout(Stdio::null()).stderr(Stdio::piped());
    let child = solve.spawn().unwrap();
    thread::sleep(A_WHILE);
    release();
    assert_eq!(child.wait_with_output().unwrap().stderr, nori(SOLVE, "").stderr.as_bytes());
}

#[test]
fn a_commands_own_bar_takes_the_spinners_place() {
    let folder = tempfile::tempdir().unwrap();
    let go = folder.path().join("go");
    let mut stress = command("farm stress --cases 1 --timeout 600 -- /bin/sh -c");
    stress.arg(r#"until [ -e "$1" ]; do /bin/sleep 0.05; done; "$0" farm solve"#);
    stress.arg(env!("CARGO_BIN_EXE_nori")).arg(&go);
    let mut terminal = Terminal::run(stress);
    terminal.wait_for("  0%");
    File::create(go).unwrap();
    let screen = visible(&terminal.finish(""));
    assert!(screen.starts_with("no failure") && screen.lines().count() == 1, "{screen}");
}

#[test]
fn nothing_spins_while_a_person_types() {
    let farm = include_str!("../../../../testdata/watering/sample.in");
    let calls = [("farm solve", farm), ("yut play --seed 1", "q\n")];
    let terminals = calls.map(|(arguments, _)| Terminal::run(command(arguments)));
    thread::sleep(A_WHILE);
    for (terminal, (arguments, typed)) in terminals.into_iter().zip(calls) {
        assert_eq!(terminal.finish(typed), nori(arguments, typed).success());
    }
}
