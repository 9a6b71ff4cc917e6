//! Putting farms and plans together.

use farm_tiling::{Cell, Farm, Hole, Plan};

#[test]
fn farms_that_cannot_be_built() {
    let errors = [
        Farm::new(0, 1, []),
        Farm::new(u32::MAX, u32::MAX, []),
        Farm::new(1, 1, [Cell::new(0, 5)]),
        Farm::new(1, 1, [Cell::new(u32::MAX, u32::MAX)]),
        Farm::new(2, 2, [Cell::new(5, 6), Cell::new(9, 9)]),
        Farm::new(2, 2, []),
        Farm::new(1, 2, []),
    ];
    insta::assert_snapshot!(errors.map(|farm| farm.unwrap_err().to_string()).join("\n"));
}

#[test]
fn marks_that_a_plan_refuses() {
    let farm = Farm::new(2, 2, [Cell::new(2, 3)]).unwrap();
    let mut plan = Plan::new(&farm);
    let errors = [
        plan.water(Cell::new(10, 0), 'a'),
        plan.water(Cell::new(0, 0), 'A'),
        plan.water(Cell::new(2, 3), 'a'),
        plan.drill(Hole::RightOf(Cell::new(0, 3))),
        plan.drill(Hole::RightOf(Cell::new(0, 9))),
        plan.drill(Hole::Below(Cell::new(9, 4))),
        plan.drill(Hole::Below(Cell::new(u32::MAX, u32::MAX))),
    ];
    assert_eq!(plan, Plan::new(&farm));
    insta::assert_snapshot!(errors.map(|marked| marked.unwrap_err().to_string()).join("\n"));
}

#[test]
fn a_plan_shows_what_it_has_so_far() {
    let farm = Farm::new(2, 2, [Cell::new(2, 3)]).unwrap();
    let mut plan = Plan::new(&farm);
    for (cell, letter) in [((0, 0), 'a'), ((0, 0), 'z'), ((9, 9), 'b')] {
        plan.water(cell.into(), letter).unwrap();
    }
    let corner = Cell::new(4, 4);
    for hole in [Hole::RightOf(corner), Hole::Below(corner), Hole::Below(Cell::new(4, 9))] {
        plan.drill(hole).unwrap();
    }
    insta::assert_snapshot!(plan, @"
    z....|.....
    .....|.....
    ...#.|.....
    .....|.....
    ....._.....
    ----_+----_
    .....|.....
    .....|.....
    .....|.....
    .....|.....
    .....|....b
    ");

    let before = plan.clone();
    plan.drill(Hole::Below(corner)).unwrap();
    assert_eq!(plan, before, "a hole that is drilled twice counts once");
}
