//! Output files, written whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use super::Failure;
use super::atomic_file::AtomicFile;
use super::output::stderr;
use super::progress::SharedWriter;
use super::target::{Stream, Target};

/// What waits for one of our own streams is kept in memory up to this size.
const SPOOL_BYTES: usize = 16 << 20;

/// An output file in the making, from [`Output::create`](super::Output::create). Dropping it
/// leaves the old file as it was.
#[derive(Debug)]
pub(crate) struct PendingFile {
    path: PathBuf,
    sink: Sink,
}

#[derive(Debug)]
enum Sink {
    File(AtomicFile),
    Device(BufWriter<SharedWriter<File>>),
    /// Held back, so that it comes in one piece among the stream's own text.
    Stream(BufWriter<SpooledTempFile>, Stream),
}

impl PendingFile {
    pub(super) fn open(path: &Path, input: Option<&Path>) -> Result<Self, Failure> {
        let sink = Target::of(path, input).and_then(|target| {
            Ok(match target {
                Target::File => Sink::File(AtomicFile::create(path)?),
                Target::Device => {
                    let device = File::options().append(true).open(path)?;
                    Sink::Device(BufWriter::new(SharedWriter::new(device.is_terminal(), device)))
                }
                Target::Stream(stream) => {
                    Sink::Stream(BufWriter::new(SpooledTempFile::new(SPOOL_BYTES)), stream)
                }
            })
        });
        Ok(Self { sink: sink.map_err(|error| Failure::in_file(path, error))?, path: path.into() })
    }

    /// Adds to the contents. A failure names the file.
    pub(crate) fn write(
        &mut self,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let written = match &mut self.sink {
            Sink::File(file) => contents(file.writer()),
            Sink::Device(writer) => contents(writer),
            Sink::Stream(writer, _) => contents(writer),
        };
        written.map_err(|error| Failure::in_file(&self.path, error))
    }

    /// Delivers all that can be delivered without replacing a file.
    pub(super) fn close(&mut self, stdout: &mut dyn Write) -> Result<(), Failure> {
        self.write(|writer| writer.flush())?;
        if let Sink::Stream(writer, stream) = &mut self.sink {
            let spool = writer.get_mut();
            spool.rewind()?;
            match stream {
                Stream::Stdout => io::copy(spool, stdout)?,
                Stream::Stderr => io::copy(spool, &mut stderr())
                    .map_err(|error| Failure::in_file(&self.path, error))?,
            };
        }
        Ok(())
    }

    /// Puts a closed file in the old one's place.
    pub(super) fn commit(self) -> Result<(), Failure> {
        let Sink::File(file) = self.sink else { return Ok(()) };
        file.commit().map_err(|error| Failure::in_file(&self.path, error))
    }
}
