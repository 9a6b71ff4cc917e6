//! Lists tilings. The first is found as [`Region::tile`] finds it. The exhaustive search then tries
//! that tiling's piece first on every cell, so it starts there instead of in a maze of dead ends.

mod search;

use alloc::boxed::Box;
use core::iter::FusedIterator;
use core::mem;
use core::ops::Range;

use self::search::Search;
use super::board::parts::Parts;
use super::board::{Board, Laid, Spot};
use super::budget::Budget;
use super::find::find;
use super::sweep::Planner;
use super::{NoTiling, Region, Tiling};
use crate::Pieces;
use crate::cover::Stop;

impl Region {
    /// Every tiling by `pieces`, once each, worked out as they are asked for.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::Region;
    ///
    /// let all = Region::rectangle(2, 3)?.tilings(Pieces::All);
    /// let mut all: Vec<String> = all.map(|tiling| tiling.to_string()).collect();
    /// all.sort();
    /// assert_eq!(all, ["aaa\nbbb", "aab\nabb", "abb\naab"]);
    ///
    /// assert_eq!(Region::rectangle(99, 99)?.tilings(Pieces::L).take(10).count(), 10);
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    pub fn tilings(&self, pieces: Pieces) -> Tilings {
        Tilings { board: Board::new(self, pieces), stage: Stage::Fresh }
    }
}

/// The iterator of [`Region::tilings`].
///
/// `next` never gives up, so on a hard region it may take very long. [`Self::next_within`] has a
/// budget.
///
/// ```
/// use farm_tiling::Pieces;
/// use farm_tiling::region::Region;
///
/// let first_ten = Vec::from_iter(Region::rectangle(6, 6)?.tilings(Pieces::I).take(10));
/// assert_eq!(first_ten.len(), 10);
/// assert_ne!(first_ten[0], first_ten[9]);
/// # Ok::<(), farm_tiling::region::TooLarge>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Tilings {
    board: Board,
    stage: Stage,
}

#[derive(Clone, Debug)]
enum Stage {
    Fresh,
    /// The first tiling is out. The search is set up only if a second is asked for.
    Found(Laid),
    /// With the latest tiling, in both its forms.
    Listing(Box<Search>, Laid, Tiling),
    Done,
}

impl Tilings {
    /// The next tiling, or `None` after the last, in at most `steps` steps.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::{NoTiling, Region};
    ///
    /// let mut tilings = Region::rectangle(3, 3)?.tilings(Pieces::I);
    /// assert!(tilings.next_within(1000)?.is_some());
    /// assert_eq!(tilings.next_within(0), Err(NoTiling::GaveUp));
    /// assert!(tilings.next_within(1000)?.is_some());
    /// assert_eq!(tilings.next_within(1000), Ok(None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails only with [`NoTiling::GaveUp`]. No tiling is skipped by that: call again, with more
    /// steps if no tiling has come yet.
    pub fn next_within(&mut self, mut steps: u64) -> Result<Option<Tiling>, NoTiling> {
        loop {
            match &mut self.stage {
                Stage::Fresh => {
                    match find(&self.board, &Parts::of(&self.board), &mut Budget::new(steps)) {
                        Ok(laid) => {
                            let first = self.board.tiling(&laid);
                            self.stage = Stage::Found(laid);
                            return Ok(Some(first));
                        }
                        Err(NoTiling::Impossible(_)) => self.stage = Stage::Done,
                        Err(gave_up) => return Err(gave_up),
                    }
                }
                Stage::Found(laid) => {
                    let search = Box::new(search_from(&self.board, laid));
                    let first = self.board.tiling(laid);
                    self.stage = Stage::Listing(search, mem::take(laid), first);
                }
                Stage::Listing(search, laid, tiling) => match search.run(&mut steps) {
                    Stop::Covered => {
                        let changed = search.grid.lay(&self.board, laid);
                        reread(tiling, &self.board, laid, changed);
                        return Ok(Some(tiling.clone()));
                    }
                    Stop::Exhausted => self.stage = Stage::Done,
                    Stop::OutOfSteps => return Err(NoTiling::GaveUp),
                },
                Stage::Done => return Ok(None),
            }
        }
    }
}

/// A search that has just reached the tiling `laid`, which it does without one wrong step.
fn search_from(board: &Board, laid: &Laid) -> Search {
    let mut sweep = Planner::new(board).whole(Parts::of(board).iter());
    sweep.prefer(laid);
    let mut search = search::along(sweep);
    let mut unlimited = u64::MAX;
    search.run(&mut unlimited);
    search
}

/// Brings `tiling` up to date with `laid`. As many pieces start in `changed` as did before.
fn reread(tiling: &mut Tiling, board: &Board, laid: &Laid, changed: Range<Spot>) {
    let start = board.cell(changed.start);
    let before = tiling.trominoes.partition_point(|piece| piece.first() < start);
    for (new, old) in board.trominoes(laid, changed).zip(&mut tiling.trominoes[before..]) {
        *old = new;
    }
}

impl Iterator for Tilings {
    type Item = Tiling;

    #[inline]
    fn next(&mut self) -> Option<Tiling> {
        self.next_within(u64::MAX).expect("that many steps take centuries")
    }
}

impl FusedIterator for Tilings {}
