//! `nori tile`.
