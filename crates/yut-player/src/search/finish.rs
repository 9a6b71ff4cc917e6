//! Whether the forward throws of a pool are enough to finish with, and no luck is needed.
//!
//! Rivals never block a move, so they are left out. And joining a stack never hurts, so any way to
//! finish can be reordered until each move is made by the stack that is furthest back. Trying only
//! that stack makes the search small for a pool of any size.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;
use yut_core::{Place, Position, Rules, State, Station, Team, Throw};

/// By station, the steps home by the longest way. Every forward move lowers it.
const FURTHEST: [u8; Station::COUNT] = {
    let mut steps = [0; Station::COUNT];
    let mut line = 0;
    // The second time round, the forks learn of the diagonals, and the diagonals of each other.
    while line < 2 * Station::LINES.len() {
        let mut stations = Station::LINES[line % Station::LINES.len()];
        while let [.., from, to] = stations {
            if from.index() != Station::HOME.index() && steps[from.index()] <= steps[to.index()] {
                steps[from.index()] = steps[to.index()] + 1;
            }
            stations = stations.split_at(stations.len() - 1).0;
        }
        line += 1;
    }
    steps
};

/// How many of each forward throw are held.
type Counts = [usize; Throw::FORWARD.len()];

/// Remembers the positions and pools that are not enough.
#[derive(Default)]
pub(super) struct Finisher(HashSet<(Position, Counts), FxBuildHasher>);

impl Finisher {
    /// Whether the team to act can finish with the forward throws that it holds, and `more_dos` 도s.
    pub(super) fn can_finish(&mut self, state: &State, more_dos: usize) -> bool {
        if state.pool().is_empty() && more_dos == 0 {
            return false;
        }
        let ours: Vec<_> = state.position().places(state.turn()).collect();
        let nobody = vec![Place::Waiting; ours.len()];
        let alone = Position::from_places([ours, nobody]).expect("one team is alone on the board");
        let mut counts = Throw::FORWARD.map(|throw| state.pool().count(throw));
        counts[Throw::Do.index()] += more_dos;
        self.search(alone, counts, Rules { back_do: false, ..state.rules() })
    }

    fn search(&mut self, position: Position, counts: Counts, rules: Rules) -> bool {
        let last = position.places(Team::First).max_by_key(|&place| backwardness(place));
        let Some(last) = last.filter(|&last| last != Place::Finished) else { return true };
        let held: usize = (1..).zip(counts).map(|(steps, count)| steps * count).sum();
        if held + 1 < last.steps_left().into() || self.0.contains(&(position.canonical(), counts)) {
            return false;
        }
        for throw in Throw::FORWARD.into_iter().rev().filter(|throw| counts[throw.index()] > 0) {
            let mut left = counts;
            left[throw.index()] -= 1;
            for legal in position.moves(Team::First, throw, rules) {
                let mut next = position;
                let moves_last =
                    next.play(legal, rules).is_ok_and(|outcome| outcome.from() == last);
                if moves_last && self.search(next, left, rules) {
                    return true;
                }
            }
        }
        self.0.insert((position.canonical(), counts));
        false
    }
}

fn backwardness(place: Place) -> u8 {
    match place {
        Place::Waiting => u8::MAX,
        Place::At(station) => 1 + FURTHEST[station.index()],
        Place::Finished => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_lowers_the_furthest_way_home() {
        let steps = Station::LINES.iter().flat_map(|line| line.windows(2));
        for step in steps.filter(|step| step[0] != Station::HOME) {
            assert!(FURTHEST[step[0].index()] > FURTHEST[step[1].index()], "{step:?}");
        }
    }
}
