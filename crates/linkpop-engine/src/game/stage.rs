//! One position of a game.
//!
//! Each position keeps its verdict, and neighbours share what follows from theirs:
//!
//! ```text
//!   cleared by a, b, c ── pop a ──► cleared by b, c
//!   cleared by x, b, c ◄── pop x ── cleared by b, c
//!   impossible ────────── pop y ──► impossible
//! ```

use alloc::boxed::Box;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use crate::game::ids::Ids;
use crate::{Board, Link, Verdict};

#[derive(Clone)]
pub(crate) struct Stage {
    pub(crate) board: Board,
    pub(crate) ids: Ids,
    /// How many pops led here.
    pub(crate) pops: usize,
    /// Filled in when first asked for, which a shared reference may do.
    pub(crate) verdict: OnceBox<Verdict>,
}

impl Stage {
    pub(super) fn new(ids: Ids, board: Board, pops: usize) -> Self {
        Self { board, ids, pops, verdict: OnceBox::new() }
    }

    pub(crate) fn plan(&self) -> Option<&[Link]> {
        match self.verdict.get()? {
            Verdict::Cleared(pops) => Some(pops),
            Verdict::Impossible | Verdict::Unknown => None,
        }
    }

    pub(crate) fn settle(&mut self, verdict: Verdict) {
        self.verdict = OnceBox::with_value(Box::new(verdict));
    }

    /// Passes on what is known to and from the position `after` the pop of `link`.
    pub(super) fn share_verdicts(&mut self, link: Link, after: &mut Self) {
        match (self.plan(), after.plan()) {
            (Some([first, rest @ ..]), None) if first.ends() == link.ends() => {
                after.settle(Verdict::Cleared(rest.into()));
            }
            (None, Some(rest)) => {
                self.settle(Verdict::Cleared(Vec::from_iter([link].iter().chain(rest).copied())));
            }
            _ if self.verdict.get() == Some(&Verdict::Impossible) => {
                after.settle(Verdict::Impossible);
            }
            _ => {}
        }
    }
}
