//! Lists tilings. The first is found as [`Region::tile`] finds it, and the [others](others) from there.

mod backtracking;
mod others;

use alloc::boxed::Box;
use core::iter::FusedIterator;
use core::mem;

use self::others::Others;
use super::board::parts::Parts;
use super::board::{Board, Laid};
use super::budget::Budget;
use super::find::find;
use super::{NoTiling, Reason, Region, Tiling};
use crate::Pieces;

impl Region {
    /// Every tiling by `pieces`, once each, worked out as they are asked for. The first is the
    /// one that [`Self::tile`] finds, and neighbours in the list mostly differ in few pieces.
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
    Listing(Box<Others>),
    Done,
    Impossible(Reason),
}

impl Tilings {
    /// The next tiling, or `None` after the last, in at most `steps` steps.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::{NoTiling, Reason, Region};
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
    /// steps if no tiling has come yet. After the first, the search goes on from where it stopped,
    /// and may then use steps that the earlier calls had left over.
    pub fn next_within(&mut self, steps: u64) -> Result<Option<Tiling>, NoTiling> {
        let Self { board, stage } = self;
        let mut budget = Budget::new(steps);
        loop {
            match stage {
                Stage::Fresh => match find(board, &Parts::of(board), &mut budget) {
                    Ok(laid) => {
                        let first = board.tiling(&laid);
                        *stage = Stage::Found(laid);
                        return Ok(Some(first));
                    }
                    Err(NoTiling::Impossible(reason)) => *stage = Stage::Impossible(reason),
                    Err(gave_up) => return Err(gave_up),
                },
                Stage::Found(laid) => {
                    *stage = Stage::Listing(Box::new(Others::after(mem::take(laid), board)));
                }
                Stage::Listing(others) => match others.next(board, &mut budget)? {
                    None => *stage = Stage::Done,
                    tiling => return Ok(tiling),
                },
                Stage::Done | Stage::Impossible(_) => return Ok(None),
            }
        }
    }

    /// The proof that there is no tiling, once the list has turned out to be empty.
    ///
    /// ```
    /// use farm_tiling::Pieces;
    /// use farm_tiling::region::{Reason, Region};
    ///
    /// let mut tilings = Region::rectangle(2, 2)?.tilings(Pieces::All);
    /// assert_eq!(tilings.next(), None);
    /// assert!(matches!(tilings.why_empty(), Some(Reason::Area { area: 4, .. })));
    /// # Ok::<(), farm_tiling::region::TooLarge>(())
    /// ```
    pub fn why_empty(&self) -> Option<Reason> {
        match self.stage {
            Stage::Impossible(reason) => Some(reason),
            _ => None,
        }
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
