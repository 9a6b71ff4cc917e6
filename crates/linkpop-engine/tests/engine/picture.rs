//! SVG pictures.

use linkpop_engine::{Game, Mode, Picture};

use crate::boards::{board, rng};

#[test]
fn a_small_game_under_a_title_that_stays_text() {
    let mut picture = Picture::default();
    picture.add("<b>&\u{1b}", &board("AU BR AD"), ..);
    insta::assert_snapshot!(picture.to_svg());
}

#[test]
fn a_long_game_is_sampled_unless_a_few_pops_are_chosen() {
    let start = board(&format!("{}\n", "AS ".repeat(30)).repeat(30));
    let draw = |pops| {
        let mut picture = Picture::default();
        picture.add("Game", &start, pops);
        picture.to_svg()
    };
    assert!(draw(1..=450).contains("showing 21 of 450 pops"));
    let chosen = draw(200..=202);
    assert!(
        ["Pop 200", "Pop 201", "Pop 202", "After 202"].iter().all(|text| chosen.contains(text))
    );
}

#[test]
fn a_players_game_has_its_own_pops_and_reshuffles() {
    let mut game = Game::new(board("AS AS BS BS CS CS"));
    game.play((0, 4), (0, 5)).unwrap();
    game.reshuffle(&mut rng()).unwrap();
    game.pop(game.hint().unwrap()).unwrap();
    let svg = game.to_svg();
    let places =
        ["Pop 1", "Reshuffle", "Pop 2", "After 2"].map(|caption| svg.find(caption).unwrap());
    assert!(places.is_sorted());
    assert_eq!(svg.matches(">\nC\n<").count(), 2, "the judge would leave the Cs for last");
}

#[test]
fn a_board_with_a_wall_and_a_middle_line() {
    insta::assert_snapshot!(board("AS ## ..").with_mode(Mode::InwardHorizontal).to_svg());
}
