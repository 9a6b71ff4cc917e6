//! Which positions of a game get a panel.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::{Bound, RangeBounds};

use crate::render::svg::Panel;
use crate::{Action, Board, Game, Link, Status};

/// A game gets this many panels however little room is left for it.
pub(super) const MIN_PANELS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Strip {
    pub(super) title: String,
    pub(super) play: Play,
    pub(super) pops: (Bound<usize>, Bound<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Play {
    /// The judge's game from this start. It is played when it is drawn, to hold one at a time.
    Judge(Board),
    Player(Game),
}

impl Strip {
    /// The title, and as many panels as fit in `cells`.
    pub(super) fn panels(&self, cells: usize) -> (String, Vec<Panel>) {
        match &self.play {
            Play::Player(game) => self.panels_of(game, cells),
            Play::Judge(start) => {
                let mut game = Game::new(start.clone());
                while game.board().best_link().is_some_and(|link| game.pop(link).is_ok()) {}
                self.panels_of(&game, cells)
            }
        }
    }

    fn panels_of(&self, game: &Game, cells: usize) -> (String, Vec<Panel>) {
        let actions = game.history();
        let pops_before =
            |step: usize| (game.start().blocks_left() - game.states[step].board.blocks_left()) / 2;
        // A reshuffle goes with the pop after it.
        let number = |step: usize| pops_before(step) + 1;
        let wanted =
            Vec::from_iter((0..actions.len()).filter(|&step| self.pops.contains(&number(step))));
        let room = (cells / game.start().size().area()).max(MIN_PANELS) - 1;
        let panel = |step: usize, caption, link: Option<Link>| Panel {
            caption,
            board: game.states[step].board.clone(),
            link,
        };
        let shown = wanted.iter().step_by(wanted.len().div_ceil(room).max(1));
        let mut panels = Vec::from_iter(shown.map(|&step| match actions[step] {
            Action::Pop(link) => panel(step, format!("Pop {}", number(step)), Some(link)),
            Action::Reshuffle => panel(step, "Reshuffle".into(), None),
        }));

        let end = wanted.last().map_or(actions.len(), |last| last + 1);
        let caption = match game.states[end].board.status() {
            Status::Playing => format!("After {}", pops_before(end)),
            Status::Stuck => "Stuck".into(),
            Status::Cleared => "Cleared".into(),
        };
        panels.push(panel(end, caption, None));

        let shown = panels.iter().filter(|panel| panel.link.is_some()).count();
        let title = match pops_before(actions.len()) {
            all if shown < all => format!("{} (showing {shown} of {all} pops)", self.title),
            _ => self.title.clone(),
        };
        (title, panels)
    }
}
