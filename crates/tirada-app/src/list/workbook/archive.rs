//! The zip archive of a workbook, under the limit on what it may unpack to.
//!
//! calamine has no such limit, and leaves a part before its checksum. So it reads through [`Archive`], which lets it
//! into a part only once that has been charged and tested. A huge sheet that nobody opens costs nothing.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::rc::Rc;

use zip::ZipArchive;

use super::damaged;
use crate::Refusal;
use crate::list::limits;

#[derive(Clone)]
pub(super) struct Archive<'a> {
    cursor: Cursor<&'a [u8]>,
    parts: Rc<Parts<'a>>,
}

struct Parts<'a> {
    zip: RefCell<ZipArchive<Cursor<&'a [u8]>>>,
    /// The index of each part, by where its data starts.
    starts: BTreeMap<u64, usize>,
    /// The bytes that may still be unpacked.
    allowance: Cell<u64>,
    is_past_limit: Cell<bool>,
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let starts = (0..zip.len()).filter_map(|at| Some((zip.by_index_raw(at).ok()?.data_start()?, at)));
        let parts = Parts {
            starts: starts.collect(),
            zip: zip.into(),
            allowance: (limits::WORKBOOK_BYTES as u64).into(),
            is_past_limit: false.into(),
        };
        Ok(Self { cursor: Cursor::new(bytes), parts: Rc::new(parts) })
    }

    /// The part at a path, which writers spell in any case and with either slash.
    pub(super) fn find(&self, path: &str) -> Option<usize> {
        let zip = self.parts.zip.borrow();
        zip.file_names()
            .position(|name| name.is_ok_and(|name| name.replace('\\', "/").eq_ignore_ascii_case(path)))
    }

    pub(super) fn unpacked(&self, part: usize) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        self.parts.unpack(part, &mut bytes).map_err(|error| self.refusal(error))?;
        Ok(bytes)
    }

    /// Why reading failed.
    pub(super) fn refusal<E>(&self, error: E) -> Refusal {
        if self.parts.is_past_limit.take() { limits::workbook_too_large() } else { damaged(error) }
    }
}

impl Parts<'_> {
    fn unpack(&self, part: usize, out: &mut dyn io::Write) -> io::Result<()> {
        let mut zip = self.zip.borrow_mut();
        let file = zip.by_index(part)?;
        let size = file.size();
        let left = self.allowance.get().checked_sub(size);
        self.is_past_limit.set(left.is_none());
        self.allowance.set(left.ok_or(io::ErrorKind::FileTooLarge)?);
        // The stated size may be a lie. One byte more lets an honest part reach its end, where its checksum is tested.
        if io::copy(&mut file.take(size + 1), out)? > size {
            Err(io::ErrorKind::InvalidData.into())
        } else {
            Ok(())
        }
    }
}

impl Read for Archive<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(&part) = self.parts.starts.get(&self.cursor.position()) {
            self.parts.unpack(part, &mut io::sink())?;
        }
        self.cursor.read(buffer)
    }
}

impl Seek for Archive<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.cursor.seek(to)
    }
}
