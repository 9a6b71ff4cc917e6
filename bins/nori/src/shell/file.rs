use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::Failure;

/// Writes `path` whole or not at all: the bytes go to a draft, which replaces it once complete.
pub(crate) fn write_file(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let fill = |file: &File| {
        let mut writer = BufWriter::new(file);
        contents(&mut writer)?;
        writer.flush()
    };
    let written = draft(path).and_then(|draft| match draft {
        Some(draft) => fill(&draft).and_then(|()| draft.commit()),
        None => fill(&File::create(path)?),
    });
    written.map_err(|error| Failure::in_file(path, error))
}

/// Fails if [`write_file`] could not even start. It leaves `path` as it is.
pub(crate) fn check_writable(path: &Path) -> Result<(), Failure> {
    draft(path).map(drop).map_err(|error| Failure::in_file(path, error))
}

/// A device or a pipe, such as /dev/stdout, gets no draft, since replacing it would destroy it.
fn draft(path: &Path) -> io::Result<Option<AtomicWriteFile>> {
    match path.metadata() {
        _ if path == "-" => Err(io::Error::other("expected the name of a file to write")),
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Ok(None),
        // A symbolic link stays, and the file that it points to is replaced.
        Ok(_) => AtomicWriteFile::open(path.canonicalize()?).map(Some),
        // A draft would replace a dangling link, and copy its wide-open permissions.
        Err(error) if path.is_symlink() => Err(error),
        Err(_) => AtomicWriteFile::open(path).map(Some),
    }
}
