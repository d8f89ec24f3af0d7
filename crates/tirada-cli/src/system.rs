//! What files need that differs from one operating system to another.

use std::path::Path;
use std::time::Duration;
use std::{io, thread};

pub(crate) use self::here::{is_open_elsewhere, keep_private, output_needs_mark};

/// Tells a spreadsheet that a file is in UTF-8.
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// What a file of CSV starts with. Excel on Windows garbles accents without the mark.
pub(crate) const CSV_START: &[u8] = if cfg!(windows) { BYTE_ORDER_MARK } else { &[] };

/// Windows denies access to a file while it is being removed, or while a virus scanner or another command looks at
/// it. So there a denied step is tried again for a second.
pub(crate) fn patiently<T>(step: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let tries = if cfg!(windows) { 100 } else { 1 };
    for _ in 1..tries {
        match step() {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied || is_open_elsewhere(&error) => {
                thread::sleep(Duration::from_millis(10));
            }
            done => return done,
        }
    }
    step()
}

#[cfg(not(windows))]
mod here {
    use super::{Path, io};

    /// The mode that it was made with has done this.
    pub(crate) fn keep_private(_: &Path) {}

    pub(crate) fn is_open_elsewhere(_: &io::Error) -> bool {
        false
    }

    pub(crate) fn output_needs_mark() -> bool {
        false
    }
}

#[cfg(windows)]
mod here {
    use std::env;
    use std::process::Command;

    use super::{Path, io};

    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;

    /// Leaves a new file or folder to its maker alone. That fails only on a drive without permissions, such as FAT.
    pub(crate) fn keep_private(path: &Path) {
        let Ok(name) = env::var("USERNAME") else { return };
        let user = env::var("USERDOMAIN").map_or(name.clone(), |domain| format!(r"{domain}\{name}"));
        let rights = if path.is_dir() { "(OI)(CI)F" } else { "F" };
        let flags = ["/inheritance:r", "/grant:r", &format!("{user}:{rights}")];
        drop(Command::new("icacls").arg(path).args(flags).output());
    }

    /// Whether another program, as Excel does, keeps others from a file that it has open.
    pub(crate) fn is_open_elsewhere(error: &io::Error) -> bool {
        matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION))
    }

    /// Whether standard output is a file with nothing in it yet. A program that reads a pipe expects no mark.
    pub(crate) fn output_needs_mark() -> bool {
        let output = winapi_util::HandleRef::stdout();
        winapi_util::file::typ(&output).is_ok_and(|kind| kind.is_disk())
            && output.as_file().metadata().is_ok_and(|file| file.len() == 0)
    }
}
