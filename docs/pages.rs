//! Makes doctests of the Rust examples in the README and the manual.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("testing.md")]
mod testing {}

#[doc = include_str!("watering/problem.md")]
mod watering_problem {}

#[doc = include_str!("watering/tiling.md")]
mod watering_tiling {}

#[doc = include_str!("watering/covering.md")]
mod watering_covering {}

#[doc = include_str!("watering/counting.md")]
mod watering_counting {}

#[doc = include_str!("linkpop/problem.md")]
mod linkpop_problem {}

#[doc = include_str!("linkpop/game.md")]
mod linkpop_game {}

#[doc = include_str!("linkpop/solver.md")]
mod linkpop_solver {}

#[doc = include_str!("yut/problem.md")]
mod yut_problem {}

#[doc = include_str!("yut/game.md")]
mod yut_game {}

#[doc = include_str!("yut/player.md")]
mod yut_player {}

#[doc = include_str!("yut/solver.md")]
mod yut_solver {}
