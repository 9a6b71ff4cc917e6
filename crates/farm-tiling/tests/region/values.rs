//! Building, checking, showing and storing regions and tilings.

use farm_tiling::region::{NotATiling, Region, Tiling, TooLarge};
use farm_tiling::strategies::tileable_regions;
use farm_tiling::{Cell, Pieces, Shape, Tromino};

use crate::support::*;

#[test]
fn a_region_knows_its_cells() {
    let region =
        Region::from_cells([(5, 9), (4, 7), (5, 9), (5, 8)]).unwrap().without([(5, 8), (0, 0)]);
    assert_eq!(region.to_string(), ".##\n##.");
    assert_eq!((region.origin(), region.rows(), region.cols()), (Cell::new(4, 7), 2, 3));
    assert_eq!(Vec::from_iter(region.cells()), [Cell::new(4, 7), Cell::new(5, 9)]);
    assert!(region.contains((5, 9)) && !region.contains((5, 8)) && !region.contains((4, 10)));
}

#[test]
fn size_is_limited() {
    assert_eq!(rectangle(2048, 2048).area(), Region::MAX_CELLS);
    insta::assert_snapshot!(
        Region::rectangle(2049, 2048).unwrap_err(),
        @"a region must fit a rectangle of 4194304 cells, and this one spans 2049 × 2048"
    );
    let too_long = "#".repeat(Region::MAX_CELLS + 1).parse::<Tiling>().unwrap_err();
    assert!(too_long.to_string().contains(&format!("at most {} cells", Region::MAX_CELLS)));
    assert!(Region::from_fn(u32::MAX, 0, |_| true).is_err());
    assert!(Region::from_cells((0..).map(|row| (row, 9 * row))).is_err());
    let corners = Region::from_cells([(0, 0), (u32::MAX, u32::MAX)]);
    assert_eq!(corners, Err(TooLarge { rows: 1 << 32, cols: 1 << 32 }));
}

#[test]
fn a_tromino_is_three_joined_cells() {
    for shape in Shape::ALL {
        let piece = Tromino::new(Cell::new(3, 3), shape).unwrap();
        let [a, b, c] = piece.cells();
        assert_eq!(Tromino::from_cells([c, a, b]), Some(piece));
        assert_eq!(Tromino::from_cells([a, b, b]), None);
        assert_eq!(Tromino::new(Cell::new(u32::MAX, u32::MAX), shape), None);
    }
    assert_eq!(Tromino::new(Cell::new(0, 0), Shape::BottomRight), None);
}

#[test]
fn wrong_tilings_are_refused() {
    let bar = |row, col| Tromino::new(Cell::new(row, col), Shape::Horizontal).unwrap();
    let check = |pieces: &[Tromino]| Tiling::new(&drawn("...# ...#"), pieces.to_vec());
    assert_eq!(check(&[bar(1, 0), bar(0, 0)]).unwrap().to_string(), "aaa#\nbbb#");
    assert_eq!(check(&[bar(5, 0)]), Err(NotATiling::Outside(Cell::new(5, 0))));
    let message = |pieces: &[Tromino]| check(pieces).unwrap_err();
    insta::assert_snapshot!(message(&[bar(0, 1)]), @"a piece covers cell (0, 3), which is not in the region");
    insta::assert_snapshot!(message(&[bar(0, 0), bar(0, 0)]), @"two pieces cover cell (0, 0)");
    insta::assert_snapshot!(message(&[bar(0, 0)]), @"no piece covers cell (1, 0)");
}

/// The local search's random numbers are its own, so this is the same on every platform.
#[test]
fn a_tiling_is_lettered() {
    let region = rectangle(7, 10).without([(3, 4)]);
    let tiling = region.tile(Pieces::L).unwrap();
    assert_eq!(tiling.region(), region);
    insta::assert_snapshot!(tiling);
}

#[cfg(feature = "svg")]
#[test]
fn a_picture_starts_at_the_regions_origin() {
    let picture = |row, col| {
        let region = Region::from_cells([(row, col), (row + 1, col), (row + 1, col + 1)]).unwrap();
        region.tile(Pieces::L).unwrap().to_svg()
    };
    assert_eq!(picture(0, 0), picture(40, 50));
    insta::assert_snapshot!(picture(0, 0));
}

#[cfg(feature = "serde")]
#[test]
fn serde_round_trips_and_validates() {
    let tiling = drawn(".# ..").tile(Pieces::All).unwrap();
    let json = serde_json::to_string(&tiling).unwrap();
    insta::assert_snapshot!(json);
    assert_eq!(serde_json::from_str::<Tiling>(&json).unwrap(), tiling);
    for (from, to, complaint) in [
        (r#""rows":2"#, r#""rows":3"#, "no piece covers cell (2, 0)"),
        (r#""rows":2"#, r#""rows":3000000"#, "a region must fit"),
        (r#""origin":{"row":0"#, r#""origin":{"row":4294967295"#, "coordinates of 32 bits"),
        (r#""blocked":["#, r#""blocked":[{"row":2,"col":0},"#, "2 × 2 from (0, 0), found (2, 0)"),
        (r#"{"row":1,"col":1}"#, r#"{"row":1,"col":2}"#, "three joined cells"),
    ] {
        let error = serde_json::from_str::<Tiling>(&json.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(complaint), "{error}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_blocked_cell_outside_the_rectangle_is_refused() {
    let read = |row: u32, col: u32| {
        serde_json::from_value::<Region>(serde_json::json!({
            "origin": {"row": 5, "col": 7}, "rows": 2, "cols": 3,
            "blocked": [{"row": row, "col": col}],
        }))
    };
    assert_eq!(read(6, 9).unwrap().to_string(), "...\n..#");
    for (row, col) in [(4, 7), (5, 6), (7, 7), (5, 10), (0, 0)] {
        assert_eq!(
            read(row, col).unwrap_err().to_string(),
            format!("expected a blocked cell within the 2 × 3 from (5, 7), found ({row}, {col})")
        );
    }
}

#[test]
fn debug_is_a_picture_that_loses_nothing() {
    assert_eq!(format!("{:?}", drawn(".# ..")), "\n.#\n..\n");
    assert_eq!(format!("{:?}", rectangle(0, 7)), "0 × 7 from (0, 0)\n\n");
    let far = Region::from_cells([(4, 7), (5, 7), (5, 8)]).unwrap();
    assert_eq!(format!("{far:?}"), "2 × 2 from (4, 7)\n.#\n..\n");
    assert_eq!(format!("{:?}", far.tile(Pieces::L).unwrap()), "2 × 2 from (4, 7)\na#\naa\n");
}

#[test]
fn wrong_letters_are_refused() {
    let complaints = ["aaaa", "aaaaaa", "aa\naa", "aab", "aa\na", "aa\n a#", "AAA", "a.a"]
        .map(|text| format!("{text:?}: {}", text.parse::<Tiling>().unwrap_err()));
    insta::assert_snapshot!(complaints.join("\n"));
    assert_eq!("\n  zz\r\n  z#\n".parse::<Tiling>().unwrap().to_string(), "aa\na#");
}

proptest::proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_tiling_parses_back(region in tileable_regions(1..=12, 1..=12, Pieces::All)) {
        let tiling = region.tile(Pieces::All).unwrap();
        assert_eq!(tiling.to_string().parse(), Ok(tiling));
    }
}
