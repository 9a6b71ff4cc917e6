//! `nori farm`.
