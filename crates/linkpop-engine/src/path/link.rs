use alloc::vec::Vec;
use core::fmt;
use core::num::NonZeroU64;
use core::str::FromStr;

use crate::grid::spot::Spot;
use crate::{Cell, ParseError, Size};

/// A line of one to three segments that joins two blocks with the same symbol.
///
/// A [`Board`](crate::Board) makes links. Of all the lines that join a pair, it takes one with the
/// fewest segments and, among those, a shortest. Pairs sort by their ends, in reading order.
///
/// ```
/// # use linkpop_engine::{Board, Cell};
/// let board: Board = "AS BS AS".parse()?;
/// let link = board.link((0, 0), (0, 2))?;
/// assert_eq!(link.segments(), 3);
/// assert!(link.corners().eq([(-1, 0), (-1, 2)].map(Cell::from)));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link(
    /// Four spots, packed so that a link, or none, travels in a register and compares in one step.
    NonZeroU64,
);

impl Link {
    /// `bends` are the ends of the middle segment. A shorter line repeats its own ends there.
    #[inline]
    pub(crate) fn new(from: Spot, bends: [Spot; 2], to: Spot) -> Self {
        let fields = [from, to, bends[0], bends[1]].map(|spot| spot.index() as u64);
        Self(NonZeroU64::MIN | fields[0] << 48 | fields[1] << 32 | fields[2] << 16 | fields[3] << 1)
    }

    #[inline]
    pub(crate) fn straight(from: Spot, to: Spot) -> Self {
        Self::new(from, [from, to], to)
    }

    #[inline]
    pub(crate) fn bent(from: Spot, corner: Spot, to: Spot) -> Self {
        Self::new(from, [corner, to], to)
    }

    /// The link with this [`path`](Self::path), if some board could have it.
    pub(crate) fn along(path: &[Cell]) -> Option<Self> {
        let within = |cell: Cell, margin: i32| {
            let lines = -margin..Size::MAX_SIDE as i32 + margin;
            lines.contains(&cell.row) && lines.contains(&cell.col)
        };
        let &[from, ref corners @ .., to] = path else { return None };
        let fits = within(from, 0) && within(to, 0) && corners.iter().all(|&cell| within(cell, 1));
        let is_straight = |two: &[Cell]| (two[0].row == two[1].row) != (two[0].col == two[1].col);
        let turns = |three: &[Cell]| three[0].row != three[2].row && three[0].col != three[2].col;
        if !(fits && from < to && path.windows(2).all(is_straight) && path.windows(3).all(turns)) {
            return None;
        }
        let [from, to] = [from, to].map(Spot::of);
        match *corners {
            [] => Some(Self::straight(from, to)),
            [corner] => Some(Self::bent(from, Spot::of(corner), to)),
            [first, second] => Some(Self::new(from, [first, second].map(Spot::of), to)),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn spots(self) -> [Spot; 2] {
        [self.field(48), self.field(32)]
    }

    #[inline]
    pub(crate) const fn bends(self) -> [Spot; 2] {
        [self.field(16), self.field(1)]
    }

    #[inline]
    const fn field(self, shift: u32) -> Spot {
        Spot::from_index((self.0.get() >> shift) as u32)
    }

    /// The end that comes first in reading order.
    #[inline]
    pub const fn from(self) -> Cell {
        self.spots()[0].cell()
    }

    /// The other end.
    #[inline]
    pub const fn to(self) -> Cell {
        self.spots()[1].cell()
    }

    /// Both ends, as [`Board::replay`](crate::Board::replay) takes them.
    pub const fn ends(self) -> (Cell, Cell) {
        (self.from(), self.to())
    }

    /// 1, 2 or 3.
    pub fn segments(self) -> usize {
        1 + self.corners().count()
    }

    /// The cells where the line turns, in order. They may lie in the margin.
    pub fn corners(self) -> impl Iterator<Item = Cell> {
        self.bends().into_iter().filter(move |bend| !self.spots().contains(bend)).map(Spot::cell)
    }

    /// The first end, the corners and the other end: the polyline to draw.
    pub fn path(self) -> impl Iterator<Item = Cell> {
        [self.from()].into_iter().chain(self.corners()).chain([self.to()])
    }
}

/// The path, as in `[0, 0] → [-1, 0] → [-1, 2] → [0, 2]`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.from())?;
        self.path().skip(1).try_for_each(|cell| write!(f, " → {cell}"))
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Link {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let path: Option<Vec<Cell>> =
            text.split('→').map(|cell| cell.trim().parse().ok()).collect();
        let link = path.and_then(|path| Self::along(&path));
        link.ok_or_else(|| ParseError::new("a link such as `[0, 0] → [1, 0] → [1, 1]`", text))
    }
}
