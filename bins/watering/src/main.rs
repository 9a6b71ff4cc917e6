//! Judge for Watering (CEOI 2013): prints a farm's canonical sprinkler layout.

fn main() {}
