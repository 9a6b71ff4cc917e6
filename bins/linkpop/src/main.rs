//! Judge for Link and Pop (POJ 2281): prints each board once no pair is left.

fn main() {}
