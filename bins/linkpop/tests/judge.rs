//! The real binary, on the cases in `testdata/linkpop` and on inputs of many batches.

use judge_suite::accepted;

judge_suite::tests!();

/// The boards are large enough for the second thread, and each leaves its own letter behind.
#[test]
fn answers_stay_in_order_across_threads_and_batches() {
    let (mut input, mut expected) = (String::new(), String::new());
    for (number, letter) in (1..=70).zip(('B'..='Z').cycle()) {
        input += &format!("15 15\n{letter}S {}\n", "AS ".repeat(14));
        input += &format!("{}\n", "AS ".repeat(15)).repeat(14);
        expected += &format!("Case {number}\n{letter}{}\n", ".".repeat(14));
        expected += &format!("{}\n", ".".repeat(15)).repeat(14);
    }
    assert_eq!(accepted(JUDGE.run_on(input)), expected);
}

#[test]
fn a_mistake_after_many_good_cases_leaves_no_output() {
    let message = JUDGE.refused(JUDGE.run_on("1 1\nAS\n".repeat(100) + "1 1\nAX\n"), 1);
    assert!(message.starts_with("line 202, column 2: expected a heading"));
}
