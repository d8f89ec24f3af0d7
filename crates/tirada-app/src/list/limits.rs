//! The limits that keep the reading of any list within seconds, and its offsets within 32 bits.

use crate::{Message, Refusal, Status};

/// Of a file, and of the text in all its cells.
pub(super) const BYTES: usize = 1_000_000_000;
pub(super) const ENTRIES: usize = 25_000_000;
pub(super) const CELLS: usize = 50_000_000;
/// As many as Excel has.
pub(super) const COLUMNS: usize = 16_384;

/// Of the parts of a workbook that are read, and of the text in its cells once repeats are written out.
pub(super) const WORKBOOK_BYTES: usize = 500_000_000;
/// Excel's 32,767 characters, at their longest.
pub(super) const WORKBOOK_CELL_BYTES: usize = 131_068;
pub(super) const SHEETS: usize = 10_000;
/// Of `.ods` and `.xls` workbooks, which are held whole: the cells, empty or not, up to each sheet's last filled one.
pub(super) const SPANNED_CELLS: usize = 20_000_000;
pub(super) const SHEET_ROWS: usize = 1_048_576;

/// The longest list in which an order or teams look for repeated names. It would double the time of a long shuffle.
pub(super) const MENTIONED: usize = 100_000;

/// Room for any double written out.
pub(super) const WEIGHT_LENGTH: usize = 400;

fn past(refusal: Refusal) -> Refusal {
    refusal.with_status(Status::PastLimit)
}

pub(super) fn too_large() -> Refusal {
    past(refusal!("error-list-too-large", megabytes = BYTES / 1_000_000))
}

pub(super) fn too_many_entries() -> Refusal {
    past(refusal!("error-too-many-entries", millions = ENTRIES / 1_000_000))
}

pub(super) fn too_many_cells() -> Refusal {
    past(refusal!("error-too-many-cells", millions = CELLS / 1_000_000, columns = COLUMNS))
}

pub(super) fn workbook_too_large() -> Refusal {
    past(refusal!("error-workbook-too-large", megabytes = WORKBOOK_BYTES / 1_000_000))
}

pub(super) fn weight_too_long(place: Message) -> Refusal {
    past(refusal!("error-weight-too-long", place = place, limit = WEIGHT_LENGTH))
}
