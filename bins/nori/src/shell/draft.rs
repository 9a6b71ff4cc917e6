//! Output files, written whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use tempfile::SpooledTempFile;

use super::Failure;
use super::target::{Stream, Target};

/// What waits for one of our own streams is kept in memory up to this size.
const SPOOL_BYTES: usize = 16 << 20;

/// An output file in the making, from [`Output::draft`](super::Output::draft). Dropping it leaves
/// the old file as it was.
#[derive(Debug)]
pub(crate) struct Draft {
    path: PathBuf,
    sink: Sink,
}

#[derive(Debug)]
enum Sink {
    File(BufWriter<AtomicWriteFile>, PathBuf),
    Device(BufWriter<File>),
    /// Held back, so that it comes in one piece among the stream's own text.
    Stream(BufWriter<SpooledTempFile>, Stream),
}

impl Draft {
    pub(super) fn open<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self, Failure> {
        let sink = Target::of(path, inputs).and_then(|target| {
            Ok(match target {
                Target::File(file) => {
                    Sink::File(BufWriter::new(AtomicWriteFile::open(&file)?), file)
                }
                Target::Device => {
                    Sink::Device(BufWriter::new(File::options().append(true).open(path)?))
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
            Sink::File(writer, _) => contents(writer),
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
                Stream::Stderr => io::copy(spool, &mut io::stderr().lock())
                    .map_err(|error| Failure::in_file(&self.path, error))?,
            };
        }
        Ok(())
    }

    /// Puts a closed draft in the old file's place.
    pub(super) fn commit(self) -> Result<(), Failure> {
        let Sink::File(writer, file) = self.sink else { return Ok(()) };
        replace(writer.into_parts().0, &file).map_err(|error| Failure::in_file(&self.path, error))
    }
}

fn replace(draft: AtomicWriteFile, file: &Path) -> io::Result<()> {
    let written = draft.metadata()?;
    draft.commit().inspect_err(|_| {
        // The first error is the one to report.
        let _ = remove_stranded(&written, file);
    })
}

/// A failed commit leaves the draft beside `file` as `.NAME.RANDOM`, and does not tell that name.
fn remove_stranded(draft: &Metadata, file: &Path) -> io::Result<()> {
    let hidden = format!(".{}.", file.file_name().unwrap_or_default().display());
    for entry in fs::read_dir(file.with_file_name("."))? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(&hidden) {
            let found = entry.metadata()?;
            if found.len() == draft.len() && found.modified()? == draft.modified()? {
                fs::remove_file(entry.path())?;
            }
        }
    }
    Ok(())
}
