use alloc::vec::Vec;

use super::Trains;
use crate::game::solver::position::{Pop, Position};

/// The position, and the pop of the blocks in any two columns.
fn row_of_as(count: usize) -> (Trains, impl Fn(i32, i32) -> Pop) {
    let trains = Trains::new(&"AS ".repeat(count).trim_end().parse().unwrap()).unwrap();
    let start = trains.clone();
    let pop = move |a, b| {
        (0..).map(Pop).find(|&pop| start.cells(pop) == ((0, a).into(), (0, b).into())).unwrap()
    };
    (trains, pop)
}

#[test]
fn the_same_blocks_with_other_pairs_barred_are_another_position() {
    let (mut trains, pop) = row_of_as(6);
    let free = trains.peek(pop(0, 1), &[]).to_vec();
    assert_ne!(trains.peek(pop(0, 1), &[pop(2, 3)]), free);
    assert_eq!(trains.peek(pop(0, 1), &[pop(1, 2)]), free, "that pair has lost a block");
}

#[test]
fn a_barred_pair_is_not_offered() {
    let (mut trains, pop) = row_of_as(8);
    trains.peek(pop(0, 1), &[pop(2, 3)]);
    trains.enter();
    let mut pops = Vec::new();
    trains.list(0, &mut pops);
    assert_eq!(pops.len(), 15 - 1);
    assert!(pops.iter().all(|&(_, offered)| offered != pop(2, 3)));
}
