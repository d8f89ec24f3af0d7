//! Every file that Tirada saves: written whole or not at all, and never over another by accident.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, ErrorKind, IntoInnerError, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use tirada_app::{Refusal, Status, refusal};

use crate::files::cannot_write;
use crate::signals::Reprieve;
use crate::system::{is_open_elsewhere, keep_private, patiently};

/// The mode of a file that only its owner may read.
const PRIVATE: u32 = 0o600;

pub(crate) struct Destination<'a> {
    path: &'a Path,
    /// The file to replace, with links followed.
    replaced: Option<PathBuf>,
}

impl<'a> Destination<'a> {
    /// Refuses, before any work is done, a path that is taken. Not even `force` replaces one of the `inputs`.
    pub(crate) fn new(
        path: &'a Path,
        force: bool,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self, Refusal> {
        if path == Path::new("-") || path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(refusal!("error-not-a-file", path = shown(path)).with_status(Status::File));
        }
        folder_of(path).metadata().map_err(|error| cannot_write(path, &error))?;
        let replaced = path.canonicalize().ok();
        let mut inputs = inputs.into_iter().chain([Path::new("/dev/stdin")]);
        match replaced {
            Some(_) if inputs.any(|input| input.canonicalize().ok() == replaced) => {
                Err(refusal!("error-out-is-input", path = shown(path)).with_status(Status::File))
            }
            Some(_) if !force => {
                Err(refusal!("error-file-exists", path = shown(path)).with_status(Status::File))
            }
            _ => Ok(Self { path, replaced }),
        }
    }

    pub(crate) fn save(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Refusal> {
        // Whoever could read the old file can read the new one, and nobody else.
        let old = self.replaced.as_ref().and_then(|old| old.metadata().ok());
        self.save_with_mode(0o666, old.map(|old| old.permissions()), write)
    }

    /// The same, for a file that other users of the machine may not read.
    pub(crate) fn save_private(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Refusal> {
        self.save_with_mode(PRIVATE, None, write)
    }

    fn save_with_mode(
        &self,
        mode: u32,
        exactly: Option<Permissions>,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Refusal> {
        let reprieve = Reprieve::new();
        let target = self.replaced.as_deref().unwrap_or(self.path);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
        let saved = builder.prefix(".tirada-").tempfile_in(folder_of(target)).and_then(|draft| {
            if mode == PRIVATE {
                keep_private(draft.path());
            }
            // Not every file system has permissions.
            drop(exactly.map(|permissions| draft.as_file().set_permissions(permissions)));
            let mut out = BufWriter::with_capacity(1 << 16, Stoppable(draft.as_file(), &reprieve));
            write(&mut out)?;
            out.into_inner().map_err(IntoInnerError::into_error)?.0.sync_all()?;
            reprieve.check()?;
            if self.replaced.is_some() {
                replace(draft, target)
            } else {
                Ok(draft.into_temp_path().persist_noclobber(target)?)
            }
        });
        saved.map_err(|error| {
            if error.kind() == ErrorKind::AlreadyExists {
                refusal!("error-file-exists", path = shown(self.path)).with_status(Status::File)
            } else {
                cannot_write(self.path, &error)
            }
        })
    }
}

/// On Windows, the standard library can rename over a file that is being read, and `persist` cannot.
fn replace(draft: NamedTempFile, target: &Path) -> io::Result<()> {
    let draft = draft.into_temp_path().keep()?;
    patiently(|| fs::rename(&draft, target)).map_err(|error| {
        drop(fs::remove_file(&draft));
        // A rename over a file that another program holds is only "denied", whereas opening that file says why.
        File::options().append(true).open(target).err().filter(is_open_elsewhere).unwrap_or(error)
    })
}

/// A file that takes no more once the program has been told to end.
struct Stoppable<'a>(&'a File, &'a Reprieve);

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.check().and_then(|()| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A folder of secrets, which other users of the machine may not read.
pub(crate) struct NewFolder<'a>(&'a Path);

impl<'a> NewFolder<'a> {
    /// Refuses, before any work is done, a path that is taken.
    pub(crate) fn new(path: &'a Path) -> Result<Self, Refusal> {
        if path.symlink_metadata().is_ok() {
            return Err(refusal!("error-folder-exists", path = shown(path)).with_status(Status::File));
        }
        folder_of(path).metadata().map_err(|error| cannot_write(path, &error))?;
        Ok(Self(path))
    }

    /// `write` gets a maker of files. They are made under another name, which the folder leaves only once it is whole.
    pub(crate) fn save(
        &self,
        write: impl FnOnce(&dyn Fn(&str) -> io::Result<File>) -> io::Result<()>,
    ) -> Result<(), Refusal> {
        let reprieve = Reprieve::new();
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let failed = |error| cannot_write(self.0, &error);
        let mut draft = builder.prefix(".tirada-").tempdir_in(folder_of(self.0)).map_err(failed)?;
        keep_private(draft.path());
        let create = |name: &str| reprieve.check().and_then(|()| File::create_new(draft.path().join(name)));
        write(&create).and_then(|()| reprieve.check()).map_err(failed)?;
        // A rename would replace an empty folder that has come meanwhile.
        Self::new(self.0)?;
        patiently(|| fs::rename(draft.path(), self.0)).map_err(failed)?;
        draft.disable_cleanup(true);
        Ok(())
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
