//! Text forms, and reading them back.

use farm_tiling::{Cell, Farm, Hole, Pieces, Plan, Shape, Tromino};

#[test]
fn small_values_parse_back() {
    let cell = Cell::new(u32::MAX - 2, 7);
    assert_eq!(cell.to_string().parse(), Ok(cell));
    for hole in [Hole::RightOf(cell), Hole::Below(cell)] {
        assert_eq!(hole.to_string().parse(), Ok(hole));
    }
    for pieces in [Pieces::All, Pieces::L, Pieces::I] {
        assert_eq!(pieces.to_string().parse(), Ok(pieces));
    }
    for shape in Shape::ALL {
        let tromino = Tromino::new(cell, shape).unwrap();
        assert_eq!(shape.to_string().parse(), Ok(shape));
        assert_eq!(tromino.to_string().parse(), Ok(tromino));
    }
}

#[test]
fn other_texts_are_refused() {
    let errors = [
        "(1, -1)".parse::<Cell>().unwrap_err(),
        "(0, 0) (0, 1) (0, 3)".parse::<Tromino>().unwrap_err(),
        "(0, 0) (0, 1) (0, 2) x".parse::<Tromino>().unwrap_err(),
        "above (5, 0)".parse::<Hole>().unwrap_err(),
        "".parse::<Shape>().unwrap_err(),
        "\x1b[2J".parse::<Pieces>().unwrap_err(),
    ];
    insta::assert_snapshot!(errors.map(|error| error.to_string()).join("\n"), @r#"
    expected a cell such as `(2, 3)`, found "(1, -1)"
    expected three joined cells such as `(0, 0) (0, 1) (1, 1)`, found "(0, 0) (0, 1) (0, 3)"
    expected three joined cells such as `(0, 0) (0, 1) (1, 1)`, found "(0, 0) (0, 1) (0, 2) x"
    expected `right of` or `below` and a cell, found "above (5, 0)"
    expected `horizontal`, `vertical` or a corner such as `top-left`, found ""
    expected `all`, `l` or `i`, found "\u{1b}[2J"
    "#);
}

#[test]
fn debug_is_the_picture_on_lines_of_its_own() {
    let farm = Farm::new(1, 1, [Cell::new(2, 2)]).unwrap();
    assert_eq!(format!("{farm:?}"), "\n1 1\n.....\n.....\n..#..\n.....\n.....\n");
    assert_eq!(format!("{:?}", farm.layout()), format!("\n{}\n", farm.layout()));
    assert_eq!(format!("{:?}", Plan::new(&farm)), format!("\n{farm}\n"));
}
