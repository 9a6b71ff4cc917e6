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

use super::ids::Ids;
use crate::{Board, Budget, Link, Search, Verdict};

#[derive(Clone)]
pub(super) struct State {
    pub(super) board: Board,
    pub(super) ids: Ids,
    /// Filled in when first found, which a shared reference may do.
    conclusion: OnceBox<Conclusion>,
    /// Kept so that asking again does not repeat a search that reached no conclusion.
    first_hint: OnceBox<Option<Link>>,
}

#[derive(Clone)]
struct Conclusion {
    verdict: Verdict,
    hint: Option<Link>,
}

impl State {
    pub(super) fn new(ids: Ids, board: Board) -> Self {
        Self { board, ids, conclusion: OnceBox::new(), first_hint: OnceBox::new() }
    }

    pub(super) fn verdict(&self) -> Option<&Verdict> {
        Some(&self.conclusion.get()?.verdict)
    }

    pub(super) fn plan(&self) -> Option<&[Link]> {
        match self.verdict()? {
            Verdict::Cleared(pops) => Some(pops),
            Verdict::Impossible | Verdict::Unknown => None,
        }
    }

    /// It searches only if nothing is known yet.
    pub(super) fn hint(&self, new_search: impl FnOnce() -> Search) -> Option<Link> {
        if let Some(conclusion) = self.conclusion.get() {
            return conclusion.hint;
        }
        *self.first_hint.get_or_init(|| {
            let mut search = new_search();
            if search.resume(Budget::CLICK).is_some() {
                self.conclude(&mut search);
            }
            Box::new(search.most_promising_pop())
        })
    }

    /// Finishes a search of this position, and keeps what it found.
    pub(super) fn conclude(&self, search: &mut Search) -> &Verdict {
        let finish =
            || Box::new(Conclusion { verdict: search.finish(), hint: search.most_promising_pop() });
        &self.conclusion.get_or_init(finish).verdict
    }

    /// Takes a verdict that is known without a search.
    pub(super) fn settle(&mut self, verdict: Verdict) {
        let hint = verdict.pops().first().copied().or_else(|| self.board.best_link());
        self.conclusion = OnceBox::with_value(Box::new(Conclusion { verdict, hint }));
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
            _ if self.verdict() == Some(&Verdict::Impossible) => {
                after.settle(Verdict::Impossible);
            }
            _ => {}
        }
    }
}
