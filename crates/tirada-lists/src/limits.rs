//! The limits that keep the reading of any list within seconds, and its offsets within 32 bits.

use crate::{Message, Refusal};

/// Of a file, and of the text in all its cells.
pub(crate) const BYTES: usize = 1_000_000_000;
pub(crate) const ENTRIES: usize = 25_000_000;
pub(crate) const CELLS: usize = 50_000_000;
/// As many as Excel has.
pub(crate) const COLUMNS: usize = 16_384;

/// Of a workbook once unpacked, and of the text in its cells once repeats are written out.
pub(crate) const WORKBOOK_BYTES: usize = 1_000_000_000;
/// Excel's 32,767 characters, at their longest.
pub(crate) const WORKBOOK_CELL_BYTES: usize = 131_068;
pub(crate) const SHEETS: usize = 10_000;
/// Of `.ods` and `.xls` workbooks, which are held whole: the cells, empty or not, up to each sheet's last filled one.
pub(crate) const SPANNED_CELLS: usize = 20_000_000;
pub(crate) const SHEET_ROWS: usize = 1_048_576;

/// The rows from which the shape of a list is judged: its separator, its marks, and counts after its names.
pub(crate) const SAMPLE_ROWS: usize = 1000;

/// The longest list in which an order or teams look for repeated names. It would double the time of a long shuffle.
pub(crate) const MENTIONED: usize = 100_000;

/// Room for any double written out.
pub(crate) const WEIGHT_LENGTH: usize = 400;

pub(crate) fn too_large() -> Refusal {
    refusal!("error-list-too-large", megabytes = BYTES / 1_000_000).past_limit()
}

pub(crate) fn too_many_entries() -> Refusal {
    refusal!("error-too-many-entries", millions = ENTRIES / 1_000_000).past_limit()
}

pub(crate) fn too_many_cells() -> Refusal {
    refusal!("error-too-many-cells", millions = CELLS / 1_000_000, columns = COLUMNS).past_limit()
}

pub(crate) fn workbook_too_large() -> Refusal {
    refusal!("error-workbook-too-large", megabytes = WORKBOOK_BYTES / 1_000_000).past_limit()
}

pub(crate) fn weight_too_long(place: Message) -> Refusal {
    refusal!("error-weight-too-long", place = place, limit = WEIGHT_LENGTH).past_limit()
}
