//! `proptest` strategies. Every value is built valid, so none is rejected, and a failing one
//! shrinks to a few moves or pieces. Needs the feature `proptest`.
//!
//! ```
//! use proptest::test_runner::{TestError, TestRunner};
//! use yut_core::{Rules, strategies};
//!
//! // A false claim: that nothing is ever captured.
//! let replays = strategies::replays(Rules::STATEMENT, 1..=100);
//! let verdict = TestRunner::deterministic().run(&replays, |replay| {
//!     proptest::prop_assert!(replay.steps().all(|(outcome, _)| outcome.captured().is_empty()));
//!     Ok(())
//! });
//! let Err(TestError::Fail(_, smallest)) = verdict else { panic!("the claim is false") };
//! assert_eq!(smallest.moves().len(), 2);
//! ```
//!
//! To vary the rules too, write `rules().prop_flat_map(|rules| games(rules, 0..=200))`.

mod games;
mod positions;
mod replays;

use alloc::vec::Vec;
use core::iter::successors;

use greedy_shrink::shrinking;
use proptest::prelude::*;
use proptest::strategy::Union;

pub use self::{
    games::games,
    positions::positions,
    replays::{replays, smaller_replays},
};
use crate::{Nak, Rules};

/// Any house rules, with nak's chance up to 0.3. They shrink towards [`Rules::STATEMENT`].
///
/// ```
/// # use proptest::prelude::*;
/// # use yut_core::{Sticks, Throw, strategies::rules};
/// proptest!(|(rules in rules())| {
///     prop_assert_eq!(Sticks::FAIR.chance(Throw::BackDo, rules) > 0.0, rules.back_do);
/// });
/// ```
pub fn rules() -> impl Strategy<Value = Rules> + Clone {
    // `select` would draw differently on 32-bit machines.
    let usual = Union::new(Rules::all().map(Just));
    let nak_percent = prop_oneof![Just(0), 1..=30];
    let source = (usual, nak_percent, any::<bool>()).prop_map(|(usual, percent, double_bonus)| {
        Rules { nak: Nak::new(f64::from(percent) / 100.0).ok(), double_bonus, ..usual }
    });
    shrinking(source, |rules| {
        let Rules { throws, shortcuts, back_do, finishing, nak, double_bonus } = Rules::STATEMENT;
        let plainer = [
            Rules { nak, ..rules },
            Rules { double_bonus, ..rules },
            Rules { finishing, ..rules },
            Rules { back_do, ..rules },
            Rules { shortcuts, ..rules },
            Rules { throws, ..rules },
        ];
        plainer.into_iter().filter(move |&plainer| plainer != rules)
    })
}

/// `list` without a run of its items: a half, then a quarter, and at last any two or any one.
fn without_a_run<T: Clone>(list: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let len = list.len();
    let long = successors(Some(len / 2), |run| Some(run / 2)).take_while(|&run| run > 2);
    let starts = move |run: usize| (0..len).step_by(if run > 2 { run } else { 1 });
    let runs = long.chain([2, 1]).flat_map(move |run| starts(run).map(move |at| at..at + run));
    runs.map(move |run| [&list[..run.start], &list[run.end.min(len)..]].concat())
}
