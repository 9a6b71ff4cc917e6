//! The region rules.
