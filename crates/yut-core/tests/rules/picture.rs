//! The `svg` feature.

use yut_core::{Replay, Rules, Station};

use crate::common::{after, step};

/// The contents of the picture's text elements.
fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>").filter_map(|part| Some(part.rsplit_once('>')?.1.trim())).collect()
}

#[test]
fn a_position_shows_every_name_and_piece() {
    let svg = after(Rules::STATEMENT, "A mo, B mo, c do").0.to_svg();
    let names =
        Station::ALL.into_iter().flat_map(|station| [station.korean(), station.romanised()]);
    for text in names.chain(["AB", "c", "waiting: CDabd · finished: none"]) {
        assert!(texts(&svg).contains(&text), "{text}");
    }
}

#[test]
fn a_long_replay_shows_its_last_moves_and_says_so() {
    let mut replay = Replay::new(Rules::STATEMENT);
    for text in ["A do", "a do"].repeat(500) {
        replay.push(step(text)).unwrap();
    }
    let svg = replay.to_svg();
    assert_eq!(svg.matches("<use").count(), 200);
    for text in
        ["After move 1000 (the last 200 moves are shown)", "801. A do", "waiting → 도, captures a"]
    {
        assert!(texts(&svg).contains(&text), "{text}");
    }
}
