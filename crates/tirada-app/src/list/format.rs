//! Tells what kind of file some bytes are: by their start if it says, or else by the file's name.

use crate::Refusal;

pub(super) enum Format {
    Text,
    Delimited,
    Workbook,
}

/// Old Office files, and newer ones under a password, share this start.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

const OTHER_STARTS: [(&[u8], &str); 6] = [
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"<?xml ", "XML"),
    (b"\x1F\x8B", "gzip"),
    (b"\x89PNG", "PNG"),
    (b"\xFF\xD8\xFF", "JPEG"),
];

impl Format {
    pub(super) fn of(name: Option<&str>, bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Ok(Self::Workbook);
        }
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(refusal!("error-old-workbook"));
        }
        if let Some(&(_, format)) = OTHER_STARTS.iter().find(|(start, _)| bytes.starts_with(start)) {
            return Err(refusal!("error-unsupported-format", format = format));
        }
        let ending =
            name.and_then(|name| name.rsplit_once('.')).map(|(_, ending)| ending.to_ascii_lowercase());
        match ending.as_deref() {
            Some("csv" | "tsv") => Ok(Self::Delimited),
            Some("xlsx" | "xlsm" | "ods") => Err(refusal!("error-damaged-workbook")),
            Some(ending @ ("xls" | "html" | "htm")) => {
                Err(refusal!("error-unsupported-format", format = format!(".{ending}")))
            }
            _ => Ok(Self::Text),
        }
    }
}

/// An announcement or a receipt, whose lines would otherwise pass for names.
pub(super) fn is_public_draw(bytes: &[u8]) -> bool {
    let start: Vec<u8> = bytes.iter().take(64).copied().filter(u8::is_ascii_graphic).collect();
    start.starts_with(br#"{"format":"tirada-"#)
}
