//! rand_chacha.
