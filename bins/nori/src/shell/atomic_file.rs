//! A file that takes the place of another in one step.
//!
//! It has no name while it is written, so nothing is left of it however the command ends. Only then
//! does it get a short name in its folder, and is renamed. That name owes nothing to the final one,
//! which may be as long as the file system allows.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub(super) struct AtomicFile {
    contents: BufWriter<File>,
    path: PathBuf,
}

impl AtomicFile {
    /// A symbolic link stays, and the file that it points to is replaced.
    pub(super) fn create(path: &Path) -> io::Result<Self> {
        let path = if path.is_symlink() { fs::canonicalize(path)? } else { path.into() };
        Ok(Self { contents: BufWriter::new(tempfile::tempfile_in(folder(&path))?), path })
    }

    pub(super) fn writer(&mut self) -> &mut impl Write {
        &mut self.contents
    }

    pub(super) fn commit(self) -> io::Result<()> {
        let mut contents = self.contents.into_inner()?;
        let old = self.path.metadata().ok();
        let adopt = |file: &File| old.iter().try_for_each(|old| copy_access(old, file));
        let mut names = tempfile::Builder::new();
        names.prefix(".nori");

        adopt(&contents)?;
        let named =
            names.make_in(folder(&self.path), |name| link(&contents, name)).or_else(|_| {
                let mut copy = names.make_in(folder(&self.path), |name| File::create_new(name))?;
                adopt(copy.as_file())?;
                contents.rewind()?;
                io::copy(&mut contents, copy.as_file_mut())?;
                io::Result::Ok(copy)
            })?;
        named.as_file().sync_all()?;
        named.persist(&self.path).map(drop).map_err(|failed| failed.error)
    }
}

fn folder(file: &Path) -> PathBuf {
    file.with_file_name(".")
}

/// Names a file that has no name, which saves copying a table of gigabytes. Only Linux can do that,
/// and only with `/proc` mounted.
fn link(file: &File, name: &Path) -> io::Result<File> {
    cfg_select! {
        target_os = "linux" => {
            use rustix::fs::{AtFlags, CWD, linkat};

            let source = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
            let handle = file.try_clone()?;
            linkat(CWD, source, CWD, name, AtFlags::SYMLINK_FOLLOW)?;
            Ok(handle)
        }
        _ => {
            let _ = (file, name);
            Err(io::ErrorKind::Unsupported.into())
        }
    }
}

/// Gives `new` the permissions of `old`, and its owner and group as far as we may.
fn copy_access(old: &Metadata, new: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};

        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    new.set_permissions(old.permissions())
}
