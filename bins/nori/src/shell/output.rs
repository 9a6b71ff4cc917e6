//! All that a command writes. Its files replace the old ones only once the rest has succeeded.

use std::fmt::Display;
use std::fs;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use serde::Serialize;

use super::Failure;
use super::pending_file::PendingFile;
use super::progress::SharedWriter;
use super::target::{Stream, Target};

const BUFFER_BYTES: usize = 1 << 16;

type Buffered = BufWriter<SharedWriter<AutoStream<Stdout>>>;

/// Buffered standard output, which knows whether colour is wanted, and the output files.
#[derive(Debug)]
pub(crate) struct Output {
    stream: Buffered,
    coloured: bool,
    /// While a file is unfinished, a closed pipe must not end the command.
    open_files: usize,
    pipe_is_closed: bool,
    kept: Vec<PendingFile>,
}

impl Output {
    pub(crate) fn stdout() -> Self {
        let is_terminal = io::stdout().is_terminal();
        // Plain output holds no escapes in the first place, so it skips the stream's slow filter.
        let stream = SharedWriter::new(is_terminal, AutoStream::always(io::stdout()));
        Self {
            // With no buffer of ours, a terminal gets each line as soon as it is complete.
            stream: BufWriter::with_capacity(if is_terminal { 0 } else { BUFFER_BYTES }, stream),
            coloured: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            open_files: 0,
            pipe_is_closed: false,
            kept: Vec::new(),
        }
    }

    /// Whether this is a terminal and `NO_COLOR` is unset.
    pub(crate) fn is_coloured(&self) -> bool {
        self.coloured
    }

    /// `style` if colour is wanted, or else a style that prints nothing.
    pub(crate) fn style(&self, style: Style) -> Style {
        if self.coloured { style } else { Style::new() }
    }

    /// Starts the file `path`, unless it cannot be written or is the command's `input`.
    pub(crate) fn create(
        &mut self,
        path: &Path,
        input: Option<&Path>,
    ) -> Result<PendingFile, Failure> {
        PendingFile::open(path, input).inspect(|_| self.open_files += 1)
    }

    /// Takes a finished file, which replaces the old one when the command succeeds.
    pub(crate) fn keep(&mut self, mut file: PendingFile) -> Result<(), Failure> {
        file.close(self)?;
        self.open_files -= 1;
        self.kept.push(file);
        Ok(())
    }

    /// Creates and keeps a whole file. Call it before printing, which a closed pipe may cut short.
    pub(crate) fn save(
        &mut self,
        path: &Path,
        input: Option<&Path>,
        text: &str,
    ) -> Result<(), Failure> {
        let mut file = self.create(path, input)?;
        file.write(|writer| writer.write_all(text.as_bytes()))?;
        self.keep(file)
    }

    /// Writes into the file `path` itself, and at once, for a caller that holds it open.
    pub(crate) fn overwrite<'a>(
        &mut self,
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
        contents: &str,
    ) -> Result<(), Failure> {
        let written = Target::of(path, inputs).and_then(|target| match target {
            Target::File | Target::Device => fs::write(path, contents),
            Target::Stream(Stream::Stderr) => stderr().write_all(contents.as_bytes()),
            Target::Stream(Stream::Stdout) => {
                self.write_all(contents.as_bytes()).and_then(|()| self.flush())
            }
        });
        written.map_err(|error| Failure::in_file(path, error))
    }

    /// Ends the output of a command that gave `result`.
    pub(crate) fn finish(&mut self, result: Result<(), Failure>) -> Result<(), Failure> {
        let flushed = self.flush().map_err(Failure::from);
        match result.and(flushed) {
            Err(failure) if failure.code() != 0 => Err(failure),
            _ => self.kept.drain(..).try_for_each(PendingFile::commit),
        }
    }

    fn send(&mut self, action: impl FnOnce(&mut Buffered) -> io::Result<()>) -> io::Result<()> {
        let result = if self.pipe_is_closed {
            Err(ErrorKind::BrokenPipe.into())
        } else {
            action(&mut self.stream)
        };
        self.pipe_is_closed =
            matches!(&result, Err(error) if error.kind() == ErrorKind::BrokenPipe);
        if self.pipe_is_closed && self.open_files > 0 { Ok(()) } else { result }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.send(|stream| stream.write_all(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send(BufWriter::flush)
    }
}

/// Writes `value` as one line of JSON Lines.
pub(crate) fn json_line(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    // A line is some hundred tiny writes, which a vector takes far faster than a stream.
    let mut line = Vec::with_capacity(512);
    serde_json::to_writer(&mut line, value)?;
    line.push(b'\n');
    out.write_all(&line)
}

/// Prints a line on standard error. If that is broken, it is no reason to withhold the result.
pub(crate) fn notice(message: impl Display) {
    let _ = stderr().write_all(format!("{message}\n").as_bytes());
}

pub(super) fn stderr() -> impl Write {
    SharedWriter::new(io::stderr().is_terminal(), io::stderr())
}
