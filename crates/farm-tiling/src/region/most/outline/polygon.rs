//! The polygon round a part, clockwise, so that the part is always on the right.

use alloc::vec::Vec;

use crate::Shape;
use crate::region::board::{Board, Spot};

/// A number of right turns from east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading(usize);

impl Heading {
    const EAST: Self = Self(0);

    pub(super) fn right(self) -> Self {
        Self((self.0 + 1) % 4)
    }

    pub(super) fn back(self) -> Self {
        self.right().right()
    }

    pub(super) fn left(self) -> Self {
        self.back().right()
    }

    /// The straight piece that lies along it.
    pub(super) fn shape(self) -> Shape {
        [Shape::Horizontal, Shape::Vertical][self.0 % 2]
    }
}

/// The top left corner of the cell in this row and column of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Corner(i32, i32);

impl Corner {
    pub(super) fn moved(self, heading: Heading, steps: i32) -> Self {
        let (down, across) = [(0, 1), (1, 0), (0, -1), (-1, 0)][heading.0];
        Self(self.0 + steps * down, self.1 + steps * across)
    }

    /// The row or column that a step from here runs along, modulo 3.
    pub(super) fn colour(self, heading: Heading) -> usize {
        [self.0, self.1][heading.0 % 2].rem_euclid(3) as usize
    }

    /// The cells on the left and on the right of a step from here, if they are on the board.
    pub(super) fn beside(self, heading: Heading, board: &Board) -> [Option<Spot>; 2] {
        let (rows, cols) = board.size();
        [heading.left(), heading].map(|heading| {
            let (up, left) = [(0, 0), (0, 1), (1, 1), (1, 0)][heading.0];
            let row = u32::try_from(self.0 - up).ok().filter(|&row| row < rows)?;
            let col = u32::try_from(self.1 - left).ok().filter(|&col| col < cols)?;
            Some(board.spot(row, col))
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub(super) start: Corner,
    pub(super) heading: Heading,
    pub(super) len: usize,
}

impl Side {
    pub(super) fn colour(&self) -> usize {
        self.start.colour(self.heading)
    }
}

/// The sides round `part`, horizontal and vertical in turn.
///
/// `inside` runs beside the board. It is all false, and is left so.
pub(super) fn around(board: &Board, part: &[Spot], inside: &mut [bool]) -> Vec<Side> {
    part.iter().for_each(|&spot| inside[spot] = true);
    let (row, col) = board.row_and_col(*part.iter().min().expect("a part has cells"));
    let first = Corner(row as i32, col as i32);
    let is_edge = |from: Corner, heading| {
        from.beside(heading, board).map(|spot| spot.is_some_and(|spot| inside[spot]))
            == [false, true]
    };
    let mut sides = Vec::new();
    let mut start = first;
    let mut heading = Heading::EAST;
    while sides.is_empty() || start != first {
        let len = (0..).take_while(|&nth| is_edge(start.moved(heading, nth), heading)).count();
        sides.push(Side { start, heading, len });
        start = start.moved(heading, len as i32);
        heading = if is_edge(start, heading.right()) { heading.right() } else { heading.left() };
    }
    part.iter().for_each(|&spot| inside[spot] = false);
    sides
}

/// The cells within `sides`, holes included.
pub(super) fn area(sides: &[Side]) -> usize {
    let to_the_left = |&Side { start, heading, len }: &Side| {
        i64::from(start.1) * i64::from(start.moved(heading, len as i32).0 - start.0)
    };
    sides.iter().map(to_the_left).sum::<i64>() as usize
}
