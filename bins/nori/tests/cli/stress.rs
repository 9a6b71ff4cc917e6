//! `nori … stress` on solutions that misbehave. `tests/planted` has those that only compute wrongly.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use insta::assert_snapshot;
use rustix::process::{Pid, Signal, kill_process};

use crate::run::{Run, command, nori};

/// Stresses a shell script, in which `$0` is `nori` and `$1` is a file for its notes.
fn script(arguments: &str, script: &str, notes: &Path) -> Command {
    let mut stress = command(arguments);
    stress.args(["--seed", "1", "--", "sh", "-c", script, env!("CARGO_BIN_EXE_nori")]).arg(notes);
    stress.env("PATH", std::env::var_os("PATH").unwrap());
    stress
}

fn stress(arguments: &str, text: &str) -> Run {
    Run::of(&mut script(arguments, text, "/dev/null".as_ref()), "")
}

const FARM: &str = "farm stress --cases 20 --timeout 600";
const ONE_FARM: &str = "farm stress --cases 1 --timeout 0.5";
const YUT: &str = "yut stress --timeout 600";

/// The processes whose ids are in `notes`, and that still exist.
fn survivors(notes: &Path) -> Vec<String> {
    let ids = fs::read_to_string(notes).unwrap();
    assert!(!ids.is_empty());
    ids.lines().filter(|id| Path::new("/proc").join(id).exists()).map(String::from).collect()
}

#[test]
fn a_right_solution_passes_with_any_line_ends() {
    let run = stress(FARM, r#""$0" farm solve | sed 's/$/ \t\r/'; echo"#);
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.lines().count()), (0, "", 1), "{run}");
    let tried = "no failure in 20 inputs of up to 100 x 100 fields, with --seed 1";
    assert!(run.stderr.starts_with(tried), "{run}");
}

#[test]
fn indentation_is_a_difference() {
    assert_snapshot!(stress(FARM, r#""$0" farm solve | sed '3s/^/ /'"#));
}

#[test]
fn any_layout_asks_the_checker() {
    let other_letters = r#""$0" farm solve | tr a-y b-z"#;
    let any_layout = format!("{FARM} --any-layout");
    assert_eq!(stress(FARM, other_letters).code, 1);
    assert_eq!(stress(&any_layout, other_letters).code, 0);
    // Few holes take long to find on a large farm.
    let few_holes = r#""$0" farm solve $(find -L /dev/stdin -size -9999c -printf --few-holes)"#;
    assert_eq!([FARM, &any_layout].map(|arguments| stress(arguments, few_holes).code), [1, 0]);
    assert_snapshot!(stress(&any_layout, r#""$0" farm solve | tr b a"#));
}

#[test]
fn the_largest_case_is_tried_and_shrunk() {
    let run = stress(FARM, r#""$0" farm solve | head -n 595"#);
    assert_eq!((run.code, run.stdout.lines().next()), (1, Some("100 1")), "{}", run.stderr);
}

#[test]
fn a_seed_gives_the_same_result() {
    let fault = r#"sed 's/#\./.#/' | "$0" farm solve"#;
    let first = stress(FARM, fault);
    assert_eq!(first.code, 1);
    assert_eq!(stress(FARM, fault), first);
}

#[test]
fn a_crash_shows_its_output_as_text() {
    let crash = r"printf 'Case 1\n\033[2J\377\n'; printf 'oh \033]0;no\007' >&2; kill -SEGV $$";
    let run = stress("linkpop stress --timeout 600", crash);
    assert_snapshot!(run.to_string().replace(" (core dumped)", ""));
}

#[test]
fn a_flood_is_cut_off() {
    let run = stress(YUT, "trap '' PIPE; yes >&2 & while :; do yes; done");
    assert!(run.stderr.starts_with("too much output") && run.stderr.len() < 10_000, "{run}");
    assert_eq!((run.code, run.stdout.as_str()), (1, "1\nA FBBB\n"));
}

#[test]
fn a_hang_is_ended_with_its_children() {
    let notes = tempfile::NamedTempFile::new().unwrap();
    let hang = r#"sleep 600 & echo $! >> "$1"; echo $$ >> "$1"; wait"#;
    let run = Run::of(&mut script("yut stress --timeout 0.05", hang, notes.path()), "");
    assert_snapshot!(run);
    assert_eq!(survivors(notes.path()), [""; 0]);
}

#[test]
fn an_endless_loop_runs_out_of_cpu_time_even_in_a_child() {
    assert_snapshot!(stress("yut stress --timeout 0.02", "(while :; do :; done); exit"));
}

#[test]
fn sleep_is_no_cpu_time() {
    stress(ONE_FARM, r#"sleep 0.6; "$0" farm solve"#).success();
}

#[test]
fn the_time_that_nori_is_suspended_does_not_count() {
    let suspend = r#"kill -STOP $PPID; sleep 1.6; kill -CONT $PPID; "$0" farm solve"#;
    stress(ONE_FARM, suspend).success();
}

/// Stresses a right solution that does `mishap` on its first run only.
fn after_a_mishap(mishap: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let once = format!(r#"if mkdir "$1" 2>&-; then {mishap}; fi; "$0" farm solve"#);
    let arguments = "farm stress --cases 5 --timeout 0.5";
    Run::of(&mut script(arguments, &once, &folder.path().join("happened")), "")
}

#[test]
fn one_stall_is_no_time_out() {
    let run = after_a_mishap("sleep 600");
    assert!(run.code == 0 && run.stderr.starts_with("no failure in 5 inputs"), "{run}");
}

#[test]
fn a_time_out_must_happen_again_with_nothing_else_running() {
    // The first run hangs with a lock. Any other that meets the lock hangs too.
    let folder = tempfile::tempdir().unwrap();
    let crowded = r#"exec 9>"$1/lock"; flock -n 9 && ! mkdir "$1/hung" 2>&- || sleep 600
        exec 9>&-; "$0" farm solve"#;
    let run =
        Run::of(&mut script("farm stress --cases 2 --timeout 0.5", crowded, folder.path()), "");
    run.success();
}

#[test]
fn a_failure_that_does_not_repeat_is_reported_as_such() {
    for (mishap, kind) in [("echo oops", "wrong answer"), ("exit 1", "crash")] {
        let run = after_a_mishap(mishap);
        assert!(run.code == 1 && run.stderr.starts_with(kind), "{run}");
        assert!(run.stderr.contains("did not repeat") && !run.stderr.contains("shrunk"), "{run}");
        farm_parse::farm(&run.stdout).unwrap();
    }
}

#[test]
fn children_left_behind_are_ended_and_cost_no_time_out() {
    let notes = tempfile::NamedTempFile::new().unwrap();
    let litter =
        r#"for how in env setsid; do $how sleep 600 & echo $! >> "$1"; done; "$0" farm solve"#;
    Run::of(&mut script(FARM, litter, notes.path()), "").success();
    assert_eq!(survivors(notes.path()), [""; 0]);
}

/// `stress`, started through `env` with this option on signals, and with no core dump.
fn under(option: &str, stress: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -c 0; exec env "$@""#, "sh", option]);
    shell.arg(stress.get_program()).args(stress.get_args());
    shell
}

#[test]
fn a_signal_ends_the_solution_and_then_nori() {
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM] {
        let notes = tempfile::NamedTempFile::new().unwrap();
        let hang = r#"setsid sleep 600 & printf '%s\n' $! $$ >> "$1"; wait"#;
        let mut stress =
            under("--default-signal", &script(YUT, hang, notes.path())).spawn().unwrap();
        while fs::read(&notes).unwrap().is_empty() {
            thread::sleep(Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&stress), signal).unwrap();
        assert_eq!(stress.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(survivors(notes.path()), [""; 0]);
    }
}

#[test]
fn signals_that_were_ignored_stay_ignored() {
    let nag = r#"for name in HUP INT QUIT TERM; do kill -$name $PPID; done; "$0" farm solve"#;
    let stress = script(ONE_FARM, nag, "/dev/null".as_ref());
    Run::of(&mut under("--ignore-signal=HUP,INT,QUIT,TERM", &stress), "").success();
}

#[test]
fn an_ignored_sigchld_and_proptests_settings_change_nothing() {
    let mut stress = script("yut stress --timeout 1", "exit 7", "/dev/null".as_ref());
    let plain = Run::of(&mut stress, "");
    assert!(plain.stderr.starts_with("crash (exit status: 7)"), "{plain}");
    let mut odd = under("--ignore-signal=CHLD", &stress);
    odd.envs([("PROPTEST_CASES", "many"), ("PROPTEST_RNG_SEED", "5"), ("PROPTEST_NEW", "1")]);
    assert_eq!(Run::of(&mut odd, ""), plain);
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let mut stress = script(YUT, "", "/dev/null".as_ref());
    assert_eq!(stress.stdout(std::io::pipe().unwrap().1).output().unwrap().status.code(), Some(1));
}

#[test]
fn a_command_that_cannot_start_is_a_wrong_command_line() {
    for arguments in ["", "--", "-- ./no-such-solution", "-- ./README.md", "--timeout 0 -- cat"] {
        let run = nori(&format!("yut stress {arguments}"), "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{run}");
    }
    for (program, advice) in [("README.md", "write ./"), ("python3 mine.py", "no shell")] {
        let run = Run::of(command("yut stress --").arg(program), "");
        assert!(run.stderr.contains(advice), "{run}");
    }
}
