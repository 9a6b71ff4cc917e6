#![doc = include_str!("../README.md")]

use std::fmt;

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

/// The values of `source`, shrunk by `smaller` alone.
///
/// `smaller` lists the values one step smaller than its argument, the largest steps first. Each must
/// be valid, and smaller in a way that cannot go on for ever. The [crate's page](crate) has an example.
pub fn shrinking<S, I>(
    source: S,
    smaller: impl Fn(S::Value) -> I + Clone,
) -> impl Strategy<Value = S::Value> + Clone
where
    S: Strategy<Value: Clone> + Clone,
    I: Iterator<Item = S::Value>,
{
    Shrinking { source, smaller }
}

#[derive(Clone)]
struct Shrinking<S, F> {
    source: S,
    smaller: F,
}

impl<S: fmt::Debug, F> fmt::Debug for Shrinking<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Shrinking").field(&self.source).finish()
    }
}

impl<S, F, I> Strategy for Shrinking<S, F>
where
    S: Strategy<Value: Clone>,
    F: Fn(S::Value) -> I + Clone,
    I: Iterator<Item = S::Value>,
{
    type Tree = Descent<S::Value, F, I>;
    type Value = S::Value;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        Ok(Descent {
            smaller: self.smaller.clone(),
            failing: self.source.new_tree(runner)?.current(),
            trial: None,
            steps: None,
            refused: 0,
            skipped_steps: false,
        })
    }
}

/// proptest calls `simplify` when the current value failed its test, and `complicate` when it passed.
struct Descent<T, F, I> {
    smaller: F,
    /// The smallest value known to fail.
    failing: T,
    trial: Option<T>,
    /// The untried steps from `failing`, once shrinking has begun.
    steps: Option<I>,
    /// How many steps of the list lie before the trial.
    refused: usize,
    /// Whether the list was entered past its start, so that it needs another pass.
    skipped_steps: bool,
}

impl<T: Clone, F: Fn(T) -> I, I: Iterator<Item = T>> Descent<T, F, I> {
    /// Steps that just led nowhere will mostly do so again, so they wait for the next pass.
    fn list_steps_from(&mut self, first: usize) {
        let mut steps = (self.smaller)(self.failing.clone());
        self.trial = steps.nth(first);
        self.steps = Some(steps);
        self.refused = first;
        self.skipped_steps = first > 0;
    }

    fn start_over_if_due(&mut self) {
        if self.trial.is_none() && self.skipped_steps {
            self.list_steps_from(0);
        }
    }
}

impl<T: Clone + fmt::Debug, F: Fn(T) -> I, I: Iterator<Item = T>> ValueTree for Descent<T, F, I> {
    type Value = T;

    fn current(&self) -> T {
        self.trial.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        match self.trial.take() {
            Some(trial) => self.failing = trial,
            None if self.steps.is_some() => return false,
            None => {}
        }
        self.list_steps_from(self.refused);
        self.start_over_if_due();
        self.trial.is_some()
    }

    fn complicate(&mut self) -> bool {
        if self.trial.is_none() {
            return false;
        }
        self.trial = self.steps.as_mut().and_then(Iterator::next);
        self.refused += 1;
        self.start_over_if_due();
        // Going back to `failing` is a change too. A tuple of strategies needs to hear of it, or it
        // would not go on to shrink its other members.
        true
    }
}
