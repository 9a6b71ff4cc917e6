//! The search of all games, on the cheapest kind of position that fits the board.

mod layer;
mod ranking;
mod sweep;

use alloc::boxed::Box;
use core::ops::ControlFlow;

use self::sweep::Tree;
use super::rounds::Rounds;
use super::trains::Trains;
use super::verdict::{Budget, Verdict};
use crate::Board;

#[derive(Clone)]
pub(super) enum Exhaustive {
    Trains(Box<Tree<Trains>>),
    Rounds(Box<Tree<Rounds>>),
}

impl Exhaustive {
    pub(super) fn new(board: &Board, budget: Budget) -> Self {
        match Trains::new(board) {
            Some(trains) => Self::Trains(Box::new(Tree::new(board, trains, budget))),
            None => Self::Rounds(Box::new(Tree::new(board, Rounds::new(board), budget))),
        }
    }

    /// The verdict, or the units that the step took.
    pub(super) fn step(&mut self) -> ControlFlow<Verdict, u64> {
        match self {
            Self::Trains(tree) => tree.step(),
            Self::Rounds(tree) => tree.step(),
        }
    }
}
