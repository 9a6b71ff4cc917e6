//! Tromino tilings of any region.
