//! `nori` run as a process.

mod common;
mod farm;
mod linkpop;
mod run;
mod tile;
mod yut;
mod yut_solver;
