//! Generate, check, trace, solve and draw Watering, Link and Pop and Yut Nori.

fn main() {}
