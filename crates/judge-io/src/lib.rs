//! judge-text.
