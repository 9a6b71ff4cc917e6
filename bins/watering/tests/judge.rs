//! The real binary, on the cases in `testdata/watering` and on bad input.

judge_suite::tests!();
