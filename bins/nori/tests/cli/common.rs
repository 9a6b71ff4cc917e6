//! What all the subcommands share.

use crate::run::nori;

#[test]
fn help_has_examples() {
    insta::assert_snapshot!(nori("--help", ""));
    for group in ["farm", "tile", "linkpop", "yut"] {
        assert!(nori(&format!("{group} --help"), "").success().contains("Example"), "{group}");
    }
}

#[test]
fn a_wrong_command_line_exits_2() {
    for arguments in ["", "frobnicate", "farm", "completions", "--frobnicate"] {
        let run = nori(arguments, "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{arguments}");
    }
}

#[test]
fn completions_name_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(nori(&format!("completions {shell}"), "").success().contains("linkpop"));
    }
}

#[test]
fn an_output_file_that_cannot_be_made_is_named() {
    for path in ["-", "docs", "no-such-folder/game.svg"] {
        let run = nori(&format!("yut trace --svg {path}"), "1\nA gae");
        assert_eq!((run.code, run.stdout.as_str()), (1, ""), "{path}");
        assert!(run.stderr.starts_with(&format!("nori: {path}: ")), "{run}");
    }
}

#[cfg(target_os = "linux")]
mod output {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use crate::run::{Run, command, nori};

    const WRITERS: [&str; 4] =
        ["--help", "completions bash", "yut gen --seed 1", "yut gen --seed 1 --moves 100000"];

    #[test]
    fn a_full_disk_is_an_error() {
        for arguments in WRITERS {
            let run =
                command(arguments).stdout(File::create("/dev/full").unwrap()).output().unwrap();
            assert_eq!(run.status.code(), Some(1), "{arguments}");
            assert!(run.stderr.starts_with(b"nori: cannot write the output: "), "{arguments}");
        }
    }

    #[test]
    fn a_closed_pipe_ends_quietly() {
        for arguments in WRITERS {
            let (_, writer) = std::io::pipe().unwrap();
            let run = command(arguments).stdout(writer).output().unwrap();
            assert_eq!((run.status.code(), &run.stderr[..]), (Some(0), &[][..]), "{arguments}");
        }
    }

    #[test]
    fn a_file_is_replaced_through_its_link_and_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("old.svg"), folder.path().join("link.svg"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        let trace = |moves| Run::of(command("yut trace --svg").arg(&link), moves).code;

        assert_eq!((trace("1\nA oops"), fs::read_to_string(&file).unwrap()), (1, "old".into()));
        assert_eq!(trace("1\nA gae"), 0);
        assert!(fs::read_to_string(&file).unwrap().starts_with("<svg") && link.is_symlink());
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn a_dangling_link_is_refused_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.svg");
        symlink("gone.svg", &link).unwrap();
        assert_eq!(Run::of(command("yut trace --svg").arg(&link), "1\nA gae").code, 1);
        assert!(link.is_symlink());
    }

    #[test]
    fn a_notice_that_cannot_be_shown_costs_no_result() {
        let few_holes = "farm solve --few-holes testdata/watering/sample.in";
        for arguments in ["yut gen", "yut solve --pieces 1", few_holes] {
            let run =
                command(arguments).stderr(File::create("/dev/full").unwrap()).output().unwrap();
            assert!(run.status.success() && !run.stdout.is_empty(), "{arguments}");
        }
    }

    #[test]
    fn a_pipe_is_written_in_place() {
        assert!(nori("yut trace --svg /dev/stdout", "0").success().starts_with("<svg"));
    }
}
