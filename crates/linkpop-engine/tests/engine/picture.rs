//! SVG pictures.

use linkpop_engine::Picture;

use crate::boards::board;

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
