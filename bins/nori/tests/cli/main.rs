//! `nori` run as a process.

mod common;
mod farm;
mod farm_check;
mod linkpop;
#[cfg(target_os = "linux")]
mod output;
#[cfg(target_os = "linux")]
mod progress;
mod run;
mod shrinking;
#[cfg(target_os = "linux")]
mod stress;
mod tile;
mod yut;
mod yut_games;
mod yut_solver;
