//! What all the subcommands share.

use crate::run::{Run, command, nori};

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
fn a_usage_error_shows_control_characters_as_text() {
    for arguments in ["tile a.txt b\x1b[2J", "tile --\x1b[2J", "tile --pieces \x07", "\u{9b}2J"] {
        let run = Run::of(command(arguments).env("CLICOLOR_FORCE", "1"), "");
        assert_eq!(run.code, 2);
        assert!(run.stderr.contains(r"\u{"), "{run}");
        assert!(
            !run.stderr.contains(['\x07', '\u{9b}']) && !run.stderr.contains("\x1b[2J"),
            "{run}"
        );
    }
}

#[test]
#[cfg(unix)]
fn usage_says_nori_whatever_the_program_is_called() {
    use std::os::unix::process::CommandExt;

    let help = Run::of(command("tile --help").arg0("nori.exe"), "").success();
    assert!(help.contains("Usage: nori tile"), "{help}");
}
