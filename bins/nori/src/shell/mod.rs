//! What every subcommand needs from the outside world.

mod draft;
mod output;
mod progress;
mod seed;
mod source;
mod target;

pub(crate) use judge_io::{Failure, Input};
pub(crate) use output::{Output, json_line, notice};
pub(crate) use progress::{progress_bar, spinner};
pub(crate) use seed::Seed;
pub(crate) use source::Source;
