//! Standard output and output files, for every command that writes one.

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::run::{command, nori};

const PRINTERS: [&str; 4] =
    ["--help", "completions bash", "yut gen --seed 1", "yut gen --seed 1 --moves 100000"];

/// Each command up to the name of its output file, and its input if it reads one.
const WRITERS: [(&str, Option<&str>); 6] = [
    ("farm solve --svg", Some(include_str!("../../../../testdata/watering/sample.in"))),
    ("tile --svg", Some("...\n")),
    ("linkpop trace --svg", Some("1 2\nAS AS\n")),
    ("yut trace --svg", Some("1\nA gae\n")),
    ("linkpop gen --rows 6 --cols 6 --cases 1000 --seed 1 --solvable --pops", None),
    ("yut solve --pieces 1 --out", None),
];

/// One of [`WRITERS`] in a folder of its own, which holds `input` and a file `old`.
struct Writer {
    arguments: &'static str,
    input: Option<&'static str>,
    folder: TempDir,
}

fn writers() -> impl Iterator<Item = Writer> {
    WRITERS.into_iter().map(|(arguments, input)| {
        let writer = Writer { arguments, input, folder: tempfile::tempdir().unwrap() };
        fs::write(writer.path("input"), input.unwrap_or_default()).unwrap();
        fs::write(writer.path("old"), "old").unwrap();
        writer
    })
}

impl Writer {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn writing(&self, target: &str) -> Command {
        let mut command = command(&format!("{} {target}", self.arguments));
        command.current_dir(&self.folder).stdin(File::open(self.path("input")).unwrap());
        command
    }

    /// What an undisturbed run writes to its file, and to standard output.
    fn right_output(&self) -> (Vec<u8>, Vec<u8>) {
        let run = self.writing("right").output().unwrap();
        assert!(run.status.success());
        (self.read("right"), run.stdout)
    }

    /// The run must fail, naming `target`, and leave the folder as it was.
    #[track_caller]
    fn refuses(&self, target: &str, command: &mut Command) {
        let entries = || fs::read_dir(&self.folder).unwrap().count();
        let before = entries();
        let run = command.output().unwrap();
        assert_eq!((run.status.code(), &run.stdout[..]), (Some(1), &[][..]), "{command:?}");
        assert!(run.stderr.starts_with(format!("nori: {target}: ").as_bytes()), "{run:?}");
        assert_eq!(entries(), before);
        assert_eq!(self.read("old"), b"old");
        assert_eq!(self.read("input"), self.input.unwrap_or_default().as_bytes());
    }
}

fn full_disk() -> File {
    File::create("/dev/full").unwrap()
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_full_disk_is_an_error() {
    for arguments in PRINTERS {
        let run = command(arguments).stdout(full_disk()).output().unwrap();
        assert_eq!(run.status.code(), Some(1), "{arguments}");
        assert!(run.stderr.starts_with(b"nori: cannot write the output: "), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in PRINTERS {
        let run = command(arguments).stdout(closed_pipe()).output().unwrap();
        assert_eq!((run.status.code(), &run.stderr[..]), (Some(0), &[][..]), "{arguments}");
    }
}

#[test]
fn a_notice_that_cannot_be_shown_costs_no_result() {
    let few_holes = "farm solve --few-holes testdata/watering/sample.in";
    for arguments in ["yut gen", "yut solve --pieces 1", few_holes] {
        let run = command(arguments).stderr(full_disk()).output().unwrap();
        assert!(run.status.success() && !run.stdout.is_empty(), "{arguments}");
    }
}

#[test]
fn what_cannot_be_a_file_is_refused() {
    for writer in writers() {
        symlink("gone", writer.path("dangling")).unwrap();
        for target in ["-", ".", "new/", "new/.", "old/", "missing/new", "dangling"] {
            writer.refuses(target, &mut writer.writing(target));
        }
    }
}

#[test]
fn a_read_only_file_is_refused() {
    for writer in writers() {
        fs::set_permissions(writer.path("old"), Permissions::from_mode(0o444)).unwrap();
        writer.refuses("old", &mut writer.writing("old"));
    }
}

#[test]
fn an_input_is_refused_under_any_name() {
    for writer in writers().filter(|writer| writer.input.is_some()) {
        symlink("input", writer.path("link")).unwrap();
        for target in ["input", "./input", "link"] {
            writer.refuses(target, &mut writer.writing(target));
            writer.refuses(target, writer.writing(target).arg("input").stdin(Stdio::null()));
        }
    }
}

#[test]
fn the_pipe_that_brought_the_input_is_refused() {
    for writer in writers().filter(|writer| writer.input.is_some()) {
        let (pipe, mut feed) = io::pipe().unwrap();
        feed.write_all(&writer.read("input")).unwrap();
        drop(feed);
        writer.refuses("/dev/stdin", writer.writing("/dev/stdin").stdin(pipe));
    }
}

#[test]
fn a_failed_run_keeps_the_old_file() {
    for writer in writers() {
        let run = writer.writing("old").stdout(full_disk()).output().unwrap();
        assert_eq!((run.status.code(), writer.read("old")), (Some(1), b"old".into()));
        assert_eq!(fs::read_dir(&writer.folder).unwrap().count(), 2);
    }
}

#[test]
fn a_closed_pipe_still_gets_the_whole_file() {
    for writer in writers() {
        assert!(writer.writing("old").stdout(closed_pipe()).output().unwrap().status.success());
        assert!(writer.read("old") == writer.right_output().0, "{}", writer.arguments);
    }
}

#[test]
fn our_own_streams_are_added_to() {
    for writer in writers() {
        let (file, printed) = writer.right_output();
        let log = || File::options().append(true).open(writer.path("old")).unwrap();
        let in_either_order = [[&file[..], &printed].concat(), [&printed[..], &file].concat()];

        assert!(in_either_order.contains(&writer.writing("/dev/stdout").output().unwrap().stdout));
        for target in ["/dev/stdout", "old"] {
            fs::write(writer.path("old"), "old").unwrap();
            assert!(writer.writing(target).stdout(log()).output().unwrap().status.success());
            assert!(
                in_either_order.contains(&writer.read("old").strip_prefix(b"old").unwrap().into())
            );
        }
        fs::write(writer.path("old"), "old").unwrap();
        assert!(writer.writing("/dev/stderr").stderr(log()).output().unwrap().status.success());
        assert!(writer.read("old").starts_with(b"old") && writer.read("old").ends_with(&file));
    }
}

#[test]
fn an_inherited_descriptor_is_added_to() {
    let writer = writers().next().unwrap();
    let script = r#""$0" farm solve input --svg /dev/fd/3 3>>old"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_nori")]).current_dir(&writer.folder);
    assert!(shell.output().unwrap().status.success());
    assert_eq!(writer.read("old"), [b"old".into(), writer.right_output().0].concat());
}

#[test]
fn a_failed_rename_leaves_no_temporary_file() {
    let writer = writers().find(|writer| writer.arguments.ends_with("--pops")).unwrap();
    let mut child =
        writer.writing("new").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // The boards overfill the pipe, so the command waits while a folder takes the file's place.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    fs::create_dir(writer.path("new")).unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(1));
    assert_eq!(fs::read_dir(&writer.folder).unwrap().count(), 3);
}

#[test]
fn a_file_is_replaced_through_its_link_and_keeps_its_permissions() {
    for writer in writers() {
        fs::set_permissions(writer.path("old"), Permissions::from_mode(0o640)).unwrap();
        symlink("old", writer.path("link")).unwrap();
        assert!(writer.writing("link").output().unwrap().status.success());
        assert_eq!(fs::read_dir(&writer.folder).unwrap().count(), 3);
        assert!(writer.read("old") == writer.right_output().0 && writer.path("link").is_symlink());
        assert_eq!(writer.path("old").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn a_device_that_fails_is_named() {
    let run = nori("tile --svg /dev/full", "...");
    assert!(run.code == 1 && run.stderr.starts_with("nori: /dev/full: "), "{run}");
}

#[test]
fn any_name_that_the_file_system_takes_will_do() {
    let writer = writers().next().unwrap();
    let right = writer.right_output().0;
    let longest = "n".repeat(255);
    for name in [longest.as_bytes(), b"not \xff UTF-8"].map(OsStr::from_bytes) {
        for _made_then_replaced in 0..2 {
            assert!(writer.writing("").arg(name).output().unwrap().status.success());
            assert!(fs::read(writer.folder.path().join(name)).unwrap() == right);
        }
    }
    assert_eq!(writer.path(&longest).metadata().unwrap().permissions(), usual_permissions(&writer));
    let too_long = longest + "n";
    writer.refuses(&too_long, &mut writer.writing(&too_long));
}

fn usual_permissions(writer: &Writer) -> Permissions {
    writer.path("input").metadata().unwrap().permissions()
}

#[test]
fn proc_need_not_be_mounted() {
    let writer = writers().next().unwrap();
    let without_proc = |script: &str| {
        let mut shell = Command::new("unshare");
        shell.args(["--map-root-user", "--mount", "sh", "-c"]).current_dir(&writer.folder);
        let script = format!("mount -t tmpfs none /proc && {script}");
        shell.args([&script, env!("CARGO_BIN_EXE_nori")]);
        shell
    };
    if !without_proc("true").output().is_ok_and(|run| run.status.success()) {
        return eprintln!("skipped: this system allows no mount namespace");
    }
    let writing = |target: &str| without_proc(&format!(r#""$0" farm solve --svg {target} <input"#));
    writer.refuses("input", &mut writing("input"));

    let (file, printed) = writer.right_output();
    assert!(writing("/dev/stdout").output().unwrap().stdout == [&file[..], &printed].concat());
    let private = Permissions::from_mode(0o100_600);
    fs::set_permissions(writer.path("old"), private.clone()).unwrap();
    for (name, permissions) in [("new", usual_permissions(&writer)), ("old", private)] {
        assert!(writing(name).output().unwrap().status.success() && writer.read(name) == file);
        assert_eq!(writer.path(name).metadata().unwrap().permissions(), permissions);
    }
    assert_eq!(fs::read_dir(&writer.folder).unwrap().count(), 4);
}

#[test]
fn a_killed_run_leaves_no_temporary_file() {
    let writer = writers().find(|writer| writer.arguments.ends_with("--pops")).unwrap();
    let mut child = writer.writing("old").stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(fs::read_dir(&writer.folder).unwrap().count(), 2);
    assert_eq!(writer.read("old"), b"old");
}
