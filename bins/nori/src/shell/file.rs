use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use super::Failure;

/// Writes `path` whole or not at all: the bytes go to a hidden file beside it, renamed once complete.
pub(crate) fn write_file(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    replace(path, contents).map_err(|error| Failure::in_file(path, error))
}

/// Fails if [`write_file`] could not even start. It leaves `path` as it is.
pub(crate) fn check_writable(path: &Path) -> Result<(), Failure> {
    draft(path).map(drop).map_err(|error| Failure::in_file(path, error))
}

fn replace(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut writer = BufWriter::new(file);
        contents(&mut writer)?;
        writer.flush()
    };
    let Some((draft, target)) = draft(path)? else { return fill(&File::create(path)?) };
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// An empty file to rename over `path`, with the name that it should get. A device or a pipe, such
/// as /dev/stdout, has none, since renaming would destroy it.
fn draft(path: &Path) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Ok(None),
        _ => {}
    }
    // A symbolic link stays, and the file that it points to is replaced.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // Made by `File`, it gets the usual permissions rather than a temporary file's private ones.
    let draft = Builder::new().prefix(".nori-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(Some((draft, target)))
}
