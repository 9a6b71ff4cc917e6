//! A winning chance in 16 bits.

/// The mover's chance of winning minus the opponent's, scaled so that certainty is [`WON`].
///
/// The opponent's view of a lead is its negation, and one unit is a chance of 1.5 × 10⁻⁵.
pub(crate) type Lead = i16;

pub(crate) const WON: Lead = Lead::MAX;

pub(crate) fn to_chance(lead: Lead) -> f64 {
    0.5 + 0.5 * f64::from(lead) / f64::from(WON)
}
