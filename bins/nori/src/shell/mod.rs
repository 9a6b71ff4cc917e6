//! What every subcommand needs from the outside world.

mod atomic_file;
mod output;
mod pending_file;
mod progress;
mod seed;
mod source;
mod target;

pub(crate) use judge_io::{Failure, Input};
pub(crate) use output::{Output, json_line, notice};
pub(crate) use progress::{Progress, progress_bar, spinner, waiting_for_input, with_progress};
pub(crate) use seed::Seed;
pub(crate) use source::{Source, read_input};
