//! Files and the standard streams, with their failures as refusals.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tirada_app::{ListInput, Refusal, Status, Value, message, refusal};

use crate::system::is_open_elsewhere;

/// The first `most` bytes of a file.
pub(crate) fn read(path: &Path, most: u64) -> Result<Vec<u8>, Refusal> {
    let bytes = fs::File::open(path).and_then(|file| read_up_to(&file, most, file.metadata()?.len()));
    bytes.map_err(|error| cannot_read(path.display().to_string().into(), &error))
}

/// A file that is read as a list is, up to one byte past their limit.
pub(crate) fn read_table(path: &Path) -> Result<Vec<u8>, Refusal> {
    read(path, ListInput::MAX_BYTES as u64 + 1)
}

/// The first `most` bytes of standard input.
pub(crate) fn read_stdin(most: u64) -> Result<Vec<u8>, Refusal> {
    read_up_to(io::stdin().lock(), most, 0)
        .map_err(|error| cannot_read(message!("list-standard-input").into(), &error))
}

/// The same of a file, or of standard input for `-`.
pub(crate) fn read_or_stdin(path: &Path, most: u64) -> Result<Vec<u8>, Refusal> {
    if path == Path::new("-") { read_stdin(most) } else { read(path, most) }
}

fn read_up_to(source: impl Read, most: u64, expected: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected.min(most) as usize)?;
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn cannot_read(path: Value, error: &io::Error) -> Refusal {
    refusal!("error-cannot-read", path = path, reason = reason(error)).with_status(Status::File)
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Refusal {
    refusal!("error-cannot-write", path = path.display().to_string(), reason = reason(error))
        .with_status(Status::File)
}

/// Writes to standard output through a buffer. A reader that has gone away is no failure.
pub(crate) fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Refusal> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let refusal =
                refusal!("error-cannot-write", path = message!("standard-output"), reason = reason(&error));
            Err(refusal.with_status(Status::File))
        }
        _ => Ok(()),
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the system has words for the rarer failures")]
fn reason(error: &io::Error) -> Value {
    match error.kind() {
        _ if is_open_elsewhere(error) => message!("reason-open").into(),
        ErrorKind::NotFound | ErrorKind::NotADirectory => message!("reason-not-found").into(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("reason-denied").into(),
        ErrorKind::IsADirectory => message!("reason-folder").into(),
        ErrorKind::StorageFull => message!("reason-full").into(),
        _ => error.to_string().into(),
    }
}

/// What a reader of earlier results makes of each of some files.
pub(crate) fn read_each<T, E>(
    paths: &[PathBuf],
    read: fn(&str, Vec<u8>) -> Result<T, E>,
) -> Result<Vec<T>, Refusal>
where
    Refusal: From<E>,
{
    paths.iter().map(|path| Ok(read(&path.to_string_lossy(), read_table(path)?)?)).collect()
}
