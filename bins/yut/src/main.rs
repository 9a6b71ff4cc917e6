//! Judge for Yut Nori (Baekjoon 15778): prints the board after a list of moves.

fn main() {}
