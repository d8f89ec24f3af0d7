//! Files and the standard streams, with their failures as refusals.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use tirada_app::{Refusal, Status, Value, message, refusal};

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Refusal> {
    fs::write(path, bytes).map_err(|error| cannot_write(path, &error))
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

fn reason(error: &io::Error) -> Value {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => message!("reason-not-found").into(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("reason-denied").into(),
        ErrorKind::IsADirectory => message!("reason-folder").into(),
        ErrorKind::StorageFull => message!("reason-full").into(),
        _ => error.to_string().into(),
    }
}
