//! The yut rules.
