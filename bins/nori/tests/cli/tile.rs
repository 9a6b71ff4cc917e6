//! `nori tile`.

use std::fs;

use crate::run::{Run, command, nori};

const DEFICIENT: &str = "....\n..#.\n....\n....\n";

fn rectangle(rows: usize, cols: usize) -> String {
    format!("{}\n", ".".repeat(cols)).repeat(rows)
}

#[test]
fn prints_a_lettered_tiling() {
    assert_eq!(nori("tile --pieces l", DEFICIENT).success(), "aabb\nab#b\ncbba\nccaa\n");
    assert_eq!(nori("tile - --pieces I", "\u{feff}...\r\n\r\n . . .").success(), "aaa\nbbb\n");
}

#[test]
fn counts() {
    assert_eq!(nori("tile --count", rectangle(6, 9)).success(), "45832761\n");
    assert_eq!(nori("tile --count --pieces l", rectangle(9, 5)).success(), "384\n");
    assert_eq!(nori("tile --count", rectangle(10, 10)).success(), "0\n");
}

#[test]
fn failures() {
    let runs = [
        ("tile", "..\n.o\n".into()),
        ("tile", rectangle(10, 10)),
        ("tile --steps 10", rectangle(9, 9)),
        ("tile --count", rectangle(30, 30)),
        ("tile --count --memory 1", rectangle(12, 12)),
        ("tile --count", rectangle(12, 3000)),
        ("tile --count --steps 100", rectangle(6, 6)),
        ("tile --count --svg out.svg", rectangle(3, 3)),
        ("tile --memory 1", rectangle(3, 3)),
        ("tile --pieces t", rectangle(3, 3)),
    ];
    let transcript =
        runs.map(|(arguments, input)| format!("$ {arguments}\n{}", nori(arguments, input)));
    insta::assert_snapshot!(transcript.join("\n"));
}

#[test]
fn a_picture_is_written_only_for_a_tiling() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tiling.svg");
    let draw = |input: &str| Run::of(command("tile --pieces l --svg").arg(&path), input);
    assert_eq!(draw("...").code, 3);
    assert!(!path.exists());
    assert_eq!(draw(DEFICIENT).success().lines().count(), 4);
    assert!(fs::read_to_string(&path).unwrap().starts_with("<svg"));
}
