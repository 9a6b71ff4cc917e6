use core::fmt;

/// The standard normal quantile that leaves 2.5% in each tail.
const Z: f64 = 1.959_963_984_540_054;

/// A proportion estimated from a sample, with its 95% interval. All three lie between 0 and 1. Needs the feature `rand`.
///
/// ```
/// # use linkpop_engine::Odds;
/// let share = Odds { games: 100, cleared: 50, solver: None }.share();
/// assert_eq!(share.to_string(), "50.00% (40.38% to 59.62%)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Share {
    /// The proportion in the sample, or 0 if the sample is empty.
    pub estimate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Share {
    /// Wilson's score interval, which stays honest when nearly all trials go one way.
    pub(crate) fn wilson(hits: u64, trials: u64) -> Self {
        let hits = hits.min(trials) as f64;
        let trials = trials as f64;
        let estimate = hits / trials.max(1.0);
        let spread = Z * libm::sqrt(hits * (1.0 - estimate) + Z * Z / 4.0);
        let bound = |sign: f64| (hits + Z * Z / 2.0 + sign * spread) / (trials + Z * Z);
        Self {
            estimate,
            low: bound(-1.0).clamp(0.0, estimate),
            high: bound(1.0).clamp(estimate, 1.0),
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [estimate, low, high] = [self.estimate, self.low, self.high].map(|share| 100.0 * share);
        write!(f, "{estimate:.2}% ({low:.2}% to {high:.2}%)")
    }
}
