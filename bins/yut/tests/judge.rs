//! The real binary, on the cases in `testdata/yut` and on bad input.

#[path = "../../judge_suite.rs"]
mod suite;
