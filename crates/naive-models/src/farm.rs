//! The farm rules.
