//! The player, through its public calls.

mod any_game;
mod certain;
mod common;
mod review;
mod strength;
mod values;
