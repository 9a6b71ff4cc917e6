//! `nori yut`.
