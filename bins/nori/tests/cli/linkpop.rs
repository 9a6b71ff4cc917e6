//! `nori linkpop`.
