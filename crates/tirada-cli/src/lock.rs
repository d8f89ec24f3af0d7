//! One command at a time for a file that is read and then replaced.
//!
//! The file itself cannot hold the lock, since it may not exist yet and each save puts another in its place. So a
//! hidden file beside it does, which its holder removes before letting go.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use same_file::Handle;
use tirada_app::{Refusal, Status, refusal};

use crate::files::cannot_write;
use crate::signals::Reprieve;
use crate::system::patiently;

const PAUSE: Duration = Duration::from_millis(10);

/// The characters of a file's name that go into its lock's, which must fit the file system too.
const LONGEST_NAME: usize = 50;

pub(crate) struct Lock {
    path: PathBuf,
    _file: Handle,
    _reprieve: Reprieve,
}

impl Lock {
    /// Waits for other commands, up to a `limit`.
    pub(crate) fn on(file: &Path, limit: Option<Duration>) -> Result<Self, Refusal> {
        let target = file.canonicalize().unwrap_or_else(|_| file.into());
        let name: String =
            target.file_name().unwrap_or_default().to_string_lossy().chars().take(LONGEST_NAME).collect();
        let (path, start) = (target.with_file_name(format!(".tirada-{name}.lock")), Instant::now());
        loop {
            if let Some(lock) = Self::try_at(&path).map_err(|error| cannot_write(file, &error))? {
                return Ok(lock);
            } else if limit.is_some_and(|limit| start.elapsed() > limit) {
                return Err(
                    refusal!("error-file-busy", path = file.display().to_string()).with_status(Status::File)
                );
            }
            thread::sleep(PAUSE);
        }
    }

    fn try_at(path: &Path) -> io::Result<Option<Self>> {
        let reprieve = Reprieve::new();
        let file = match patiently(|| File::create_new(path)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                // Another user's can only be read.
                let opened = File::options().write(true).read(true).open(path).or_else(|_| File::open(path));
                let Ok(file) = opened else { return Ok(None) };
                file
            }
            made => made?,
        };
        // Any other failure is of a file system that has no locks, where turns can still be kept one at a time.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(None);
        }
        // Its last holder may have removed it since it was opened.
        let file = Handle::from_file(file)?;
        let is_in_place = Handle::from_path(path).is_ok_and(|in_place| in_place == file);
        Ok(is_in_place.then(|| Self { path: path.into(), _file: file, _reprieve: reprieve }))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        drop(fs::remove_file(&self.path));
    }
}
