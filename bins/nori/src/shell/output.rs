use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use serde::Serialize;

/// Buffered standard output, which knows whether colour is wanted.
#[derive(Debug)]
pub(crate) struct Output {
    stream: BufWriter<AutoStream<Stdout>>,
    coloured: bool,
}

impl Output {
    pub(crate) fn stdout() -> Self {
        let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Plain output holds no escapes in the first place, so it skips the stream's slow filter.
        let stream = BufWriter::with_capacity(1 << 16, AutoStream::always(io::stdout()));
        Self { stream, coloured }
    }

    /// Whether this is a terminal and `NO_COLOR` is unset.
    pub(crate) fn is_coloured(&self) -> bool {
        self.coloured
    }

    /// `style` if colour is wanted, or else a style that prints nothing.
    pub(crate) fn style(&self, style: Style) -> Style {
        if self.coloured { style } else { Style::new() }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stream.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Writes `value` as one line of JSON Lines.
pub(crate) fn json_line(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Prints a line on standard error. If that is broken, it is no reason to withhold the result.
pub(crate) fn notice(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
