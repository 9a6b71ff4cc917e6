//! The order in which one sweep visits the positions of a layer.
//!
//! A position needs its mover's successors against the same opponent, with either of the two to
//! throw. So a sweep grows a square from the finish outwards, one stage at a time:
//!
//! ```text
//!                 opponent
//!               nearer  stage
//!             ┌────────┬─────┐
//!      nearer │  done  │     │      1  the stage moves against the nearer sides
//!   mover     ├────────┤  2  │      2  all of them move against the stage
//!       stage │   1    │     │
//!             └────────┴─────┘
//! ```

use std::ops::Range;

use yut_core::Throw;

use super::Layer;
use super::graph::Graph;
use crate::layout::LANES;
use crate::side::numbering::Numbering;

/// A rectangle of positions whose panels can be worked out in any order, or all at once.
#[derive(Debug)]
pub(super) struct Step {
    pub(super) movers: Range<usize>,
    pub(super) opponents: Range<usize>,
    /// The tiles that hold the movers and their successors, in order.
    pub(super) tiles: Vec<(usize, Need)>,
}

/// Which values of a tile's positions a step reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// Only those with the mover to throw, which spares a transposition.
    OwnTurn,
    BothTurns,
}

impl Step {
    fn new(graph: &Graph, movers: Range<usize>, opponents: Range<usize>) -> Self {
        let mut needs = vec![None; movers.end.div_ceil(LANES)];
        let mut note =
            |side: usize, need| needs[side / LANES] = needs[side / LANES].max(Some(need));
        for mover in movers.clone() {
            note(mover, Need::OwnTurn);
            for (throw, successors) in Throw::FORWARD.into_iter().zip(graph.successors[mover]) {
                let need = if throw.earns_throw(false) { Need::OwnTurn } else { Need::BothTurns };
                successors.into_iter().for_each(|side| note(side.into(), need));
            }
        }
        let tiles = (0..).zip(needs).filter_map(|(tile, need)| Some((tile, need?))).collect();
        Self { movers, opponents, tiles }
    }
}

/// The steps of one sweep over `layer`.
pub(super) fn steps(sides: &Numbering, graph: &Graph, layer: &Layer) -> Vec<Step> {
    let Layer { ours, theirs } = layer;
    let steps = sides.stages(ours.clone()).flat_map(|stage| {
        let up_to = |end| if layer.is_square() { ours.start..end } else { theirs.clone() };
        let nearer = up_to(stage.start);
        let all = up_to(stage.end);
        [Step::new(graph, stage.clone(), nearer), Step::new(graph, all, stage)]
    });
    steps.filter(|step| !step.opponents.is_empty()).collect()
}

/// The panels that hold any of `opponents`.
pub(super) fn panels(opponents: &Range<usize>) -> Range<usize> {
    opponents.start / LANES..opponents.end.div_ceil(LANES)
}
