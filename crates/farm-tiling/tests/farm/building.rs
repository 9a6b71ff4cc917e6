//! What farms and plans refuse.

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
