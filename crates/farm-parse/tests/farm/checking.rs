//! The check of anyone's layout.

use farm_parse::{answer, check};
use proptest::prelude::*;

use crate::{config, farms, sample};

#[test]
fn a_sprinkler_may_lie_in_three_fields() {
    let layout = "
        aaabb|aaabc
        cccbd|dddbc
        eee#d|eeebc
        fffgd|fffgg
        hhhgg|zhhhg
        -----+_----
        aaabz_zaaab
        cccbd|cccdb
        eeebd|eeedb
        fffgd|fffdg
        hhhgg|hhhgg";
    assert_eq!(check(&sample(), layout).unwrap().holes, 2);
}

#[test]
fn unused_holes_are_allowed_and_counted() {
    let layout = answer(&sample()).to_string().replacen('|', "_", 2);
    assert_eq!(check(&sample(), layout).unwrap().holes, 4);
}

#[test]
fn equal_letters_may_face_each_other_across_a_whole_fence_but_not_through_a_hole() {
    let layout = answer(&sample()).to_string().replace("cc|d", "dd|d").replace("ce|d", "de|d");
    assert_eq!(check(&sample(), &layout).unwrap().holes, 2);
    let error = check(&sample(), layout.replacen('|', "_", 1)).unwrap_err();
    assert_eq!(error.rule(), Some(&farm_tiling::Violation::TooLarge((0, 3).into())));
}

#[test]
fn messages() {
    let clean = answer(&sample()).to_string();
    let changed = |from, to| clean.replacen(from, to, 1);
    let outputs = [
        ("empty", String::new()),
        ("a header", format!("2 2\n{clean}")),
        ("a capital", changed("a", "A")),
        ("a dry cell", changed("aaa", "...")),
        ("a watered scarecrow", changed("#", "e")),
        ("a new scarecrow", changed("a", "#")),
        ("a letter on a fence", changed("|", "c")),
        ("a space for a hole", changed("_", " ")),
        ("the wrong fence", changed("-", "|")),
        ("a hole in a post", changed("+", "_")),
        ("a short sprinkler", changed("aaa", "aaz")),
        ("a missing hole", changed("_", "-")),
        ("equal letters that touch", changed("bbb", "aaa")),
        ("the same, saved untidily", changed("yxbbb", "\r\n\t y x ccc").replace('\n', "\n\n")),
        ("a row too many", format!("{clean}aaa")),
    ];
    let message = |(name, text)| format!("# {name}\n{}\n", check(&sample(), text).unwrap_err());
    insta::assert_snapshot!(outputs.map(message).join("\n"));
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn the_verdict_on_an_altered_layout_is_the_naive_models(
        farm in farms(),
        changes in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(b"abcd____|-.#")),
            0..3,
        ),
    ) {
        let mut layout = answer(&farm).to_string().into_bytes();
        for (place, character) in changes {
            // A hole is only interesting on a fence.
            let suits = |&i: &usize| match layout[i] {
                b'\n' => false,
                old => character != b'_' || !old.is_ascii_lowercase(),
            };
            let places: Vec<_> = (0..layout.len()).filter(suits).collect();
            if !places.is_empty() {
                layout[*place.get(&places)] = character;
            }
        }
        let layout = String::from_utf8(layout).unwrap();
        let expected = naive_models::farm::Farm::new(&farm.to_string()).check(&layout);
        prop_assert_eq!(check(&farm, &layout).ok().map(|score| score.holes), expected);
    }
}
