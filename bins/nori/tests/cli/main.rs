//! `nori` run as a process.

mod common;
mod farm;
mod linkpop;
#[cfg(target_os = "linux")]
mod output;
mod run;
mod tile;
mod yut;
mod yut_solver;
