//! Progress on standard error. It shows only on a terminal, and is wiped when dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `steps` steps.
pub(crate) fn progress_bar(steps: u64) -> ProgressBar {
    shown(ProgressBar::new(steps), "{wide_bar} {percent:>3}%  {eta} left")
}

/// For work of unknown length: `what` is being done, and the message that the caller sets.
pub(crate) fn spinner(what: String) -> ProgressBar {
    let spinner = shown(ProgressBar::new_spinner().with_prefix(what), "{spinner} {prefix} {msg}");
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

fn shown(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
