//! What all the subcommands share.

use crate::run::nori;

#[test]
fn help_has_examples() {
    insta::assert_snapshot!(nori("--help", ""));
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
