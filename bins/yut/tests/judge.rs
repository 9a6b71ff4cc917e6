//! The real binary, on the cases in `testdata/yut` and on bad input.

judge_suite::tests!();
