//! A winning chance in 16 bits.

/// The mover's chance of winning minus the opponent's, scaled so that certainty is [`WON`].
///
/// The opponent's view of an edge is its negation, and one unit is a chance of 1.5 × 10⁻⁵.
pub(crate) type Edge = i16;

pub(crate) const WON: Edge = Edge::MAX;

pub(crate) fn to_chance(edge: Edge) -> f64 {
    // The clamp keeps a damaged file's `Edge::MIN` from becoming a negative chance.
    0.5 + 0.5 * f64::from(edge.max(-WON)) / f64::from(WON)
}
