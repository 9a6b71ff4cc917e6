//! `nori yut stress`.

use proptest::strategy::{Just, Strategy};
use yut_core::{Replay, Rules, Throw, strategies};

use crate::stress::{Problem, Scale};

pub(super) const EXAMPLES: &str = "\
Examples:
  nori yut stress -- ./my-solution > case.in
  nori yut stress --seed 7 --cases 500 -- python3 solution.py";

/// For each of a throw's four letters, how many other sticks turn flat before it does.
type StickOrder = [u8; 4];
const FLAT_FIRST: StickOrder = [0, 1, 2, 3];

pub(super) struct YutNori;

impl Problem for YutNori {
    /// The order of the sticks belongs to the case, so that a move keeps its text when others go.
    type Case = (Replay, StickOrder);

    const LARGEST: &str = "100 moves";
    const EXPLAIN: &str = "nori yut trace case.in";

    fn cases(scale: Scale) -> impl Strategy<Value = Self::Case> {
        let moves = match scale {
            Scale::Tiny => 1..=3,
            Scale::Small => 1..=20,
            Scale::Medium | Scale::Large => 1..=100,
            Scale::Largest => 100..=100,
        };
        (strategies::replays(Rules::STATEMENT, moves), Just(FLAT_FIRST).prop_shuffle())
    }

    fn smaller((replay, order): Self::Case) -> impl Iterator<Item = Self::Case> {
        let plainer = (order != FLAT_FIRST).then(|| (replay.clone(), FLAT_FIRST));
        strategies::smaller_replays(replay).map(move |replay| (replay, order)).chain(plainer)
    }

    fn input((replay, order): &Self::Case) -> String {
        let mut text = format!("{}\n", replay.moves().len());
        for played in replay.moves() {
            let sticks = (0..=4)
                .map(|flat| order.map(|rank| if rank < flat { b'F' } else { b'B' }))
                .find(|sticks| Throw::from_letters(sticks) == Some(played.throw))
                .expect("the contest's throws can all be spelled");
            text.extend([played.piece.letter(), ' ']);
            text.extend(sticks.map(char::from));
            text.push('\n');
        }
        text
    }

    fn answer((replay, _): &Self::Case) -> String {
        replay.to_string()
    }
}
