//! The settings that all the benchmarks share.

use std::time::Duration;

use criterion::Criterion;

/// Runs `groups` as a benchmark's `main`, briefly enough that the whole suite takes minutes.
///
/// Criterion's own flags, such as `--measurement-time`, override these settings.
pub fn run(groups: &[fn(&mut Criterion)]) {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(600))
        .configure_from_args();
    for group in groups {
        group(&mut criterion);
    }
    criterion.final_summary();
}

/// Whether `NORI_BENCH_SLOW` is set, which adds cases that take seconds an iteration.
pub fn wants_slow_cases() -> bool {
    std::env::var_os("NORI_BENCH_SLOW").is_some()
}
