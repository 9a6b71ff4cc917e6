use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::Failure;

/// Writes `path` whole or not at all: the bytes go to a hidden file beside it, renamed once complete.
pub(crate) fn write_file(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    replace(path, contents).map_err(|error| Failure::in_file(path, error))
}

fn replace(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut writer = BufWriter::new(file);
        contents(&mut writer)?;
        writer.flush()
    };
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // Renaming over a device or a pipe, such as /dev/stdout, would destroy it.
        return fill(&File::create(path)?);
    }
    // A symbolic link stays, and the file that it points to is replaced.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let draft = draft_beside(&target)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    // Made by `File`, it gets the usual permissions rather than a temporary file's private ones.
    tempfile::Builder::new().prefix(".nori-").make_in(folder, |path| File::create_new(path))
}
