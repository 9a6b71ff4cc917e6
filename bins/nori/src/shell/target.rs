//! What the name of an output file stands for.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind};
use std::path::Path;

use file_id::get_file_id;

/// A place that may be written.
#[derive(Debug)]
pub(super) enum Target {
    /// A file to make or replace.
    File,
    /// A device, a pipe or an inherited descriptor. Replacing it would destroy it.
    Device,
    /// Our own standard output or error, under any name.
    Stream(Stream),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Stream {
    Stdout,
    Stderr,
}

impl Target {
    /// Refuses what must not be written: among others, standard input and any of `inputs`.
    pub(super) fn of<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> io::Result<Self> {
        if !names_a_file(path) {
            return Err(io::Error::other("expected the name of a file to write"));
        }
        let old = match path.metadata() {
            Ok(old) => old,
            // These two lead nowhere if `/proc` is not mounted.
            Err(_) if path == "/dev/stdout" => return Ok(Self::Stream(Stream::Stdout)),
            Err(_) if path == "/dev/stderr" => return Ok(Self::Stream(Stream::Stderr)),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::File),
            Err(error) => return Err(error),
        };
        let [is_stdin, is_stdout, is_stderr] = standard_streams_on(&old);
        let is_input = is_stdin || inputs.into_iter().any(|input| is_same(path, input));
        if old.is_dir() {
            Err(ErrorKind::IsADirectory.into())
        } else if is_input && holds_bytes(&old) {
            Err(io::Error::other("expected a file to write, found the command's input"))
        } else if is_stdout {
            Ok(Self::Stream(Stream::Stdout))
        } else if is_stderr {
            Ok(Self::Stream(Stream::Stderr))
        } else if !old.is_file() || path.parent().is_some_and(|up| is_same(up, "/dev/fd")) {
            Ok(Self::Device)
        } else if old.permissions().readonly() {
            Err(io::Error::other("expected a file to write, found a read-only one"))
        } else {
            // A rename asks only the folder for permission, so the file is asked here.
            File::options().write(true).open(path).map(|_| Self::File)
        }
    }
}

/// `Path` overlooks a closing `/` or `/.`, which says that a folder is meant.
fn names_a_file(path: &Path) -> bool {
    let whole = path.as_os_str().as_encoded_bytes();
    whole != b"-" && path.file_name().is_some_and(|name| whole.ends_with(name.as_encoded_bytes()))
}

/// A file or a pipe does. A terminal or `/dev/null` may be both read and written.
fn holds_bytes(place: &Metadata) -> bool {
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_fifo(&place.file_type()) {
        return true;
    }
    place.is_file()
}

/// Whether standard input, output and error, in that order, are open on `place`.
fn standard_streams_on(place: &Metadata) -> [bool; 3] {
    cfg_select! {
        unix => {
            use std::os::fd::AsFd;
            use std::os::unix::fs::MetadataExt;

            [io::stdin().as_fd(), io::stdout().as_fd(), io::stderr().as_fd()].map(|stream| {
                let open = stream.try_clone_to_owned().and_then(|copy| File::from(copy).metadata());
                open.is_ok_and(|open| (open.dev(), open.ino()) == (place.dev(), place.ino()))
            })
        }
        _ => {
            let _ = place;
            [false; 3]
        }
    }
}

fn is_same(one: &Path, other: impl AsRef<Path>) -> bool {
    matches!((get_file_id(one), get_file_id(other)), (Ok(one), Ok(other)) if one == other)
}
