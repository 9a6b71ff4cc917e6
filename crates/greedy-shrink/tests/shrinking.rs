//! Shrinking ends at a value from which no step fails.

use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

fn letters(word: &str) -> impl Strategy<Value = String> + use<> {
    greedy_shrink::shrinking(Just(word.to_owned()), |word: String| {
        (0..word.len()).map(move |gap| [&word[..gap], &word[gap + 1..]].concat())
    })
}

fn smallest<S: Strategy>(strategy: S, fails: impl Fn(S::Value) -> bool) -> S::Value {
    let result = TestRunner::deterministic().run(&strategy, |value| {
        prop_assert!(!fails(value));
        Ok(())
    });
    let Err(TestError::Fail(_, value)) = result else { panic!("no value failed") };
    value
}

#[test]
fn a_step_that_only_a_later_one_allows_is_taken() {
    let fails = |word: String| word.contains('b') && (word.contains('a') || !word.contains('c'));
    assert_eq!(smallest(letters("abc"), fails), "b");
}

#[test]
fn every_member_of_a_tuple_shrinks() {
    let pair = (letters("abc"), letters("xyz"));
    let (left, right) = smallest(pair, |(left, right)| left.contains('a') && right.contains('y'));
    assert_eq!((left.as_str(), right.as_str()), ("a", "y"));
}
