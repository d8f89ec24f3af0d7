//! Tells what kind of file some bytes are: by their start if it says, or else by the file's name.

use crate::{Refusal, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Text,
    Delimited,
    Workbook,
}

/// Old Office files, and newer ones under a password, share this start.
pub(super) const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

const OTHER_STARTS: [(&[u8], &str); 6] = [
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"<?xml ", "XML"),
    (b"\x1F\x8B", "gzip"),
    (b"\x89PNG", "PNG"),
    (b"\xFF\xD8\xFF", "JPEG"),
];

impl Format {
    /// Refuses a file that cannot be a list, or cannot have the `sheet` that was asked for.
    pub(super) fn of(name: Option<&str>, bytes: &[u8], sheet: Option<&str>) -> Result<Self, Refusal> {
        if bytes.len() > limits::BYTES {
            return Err(limits::too_large());
        }
        if is_public_draw(bytes) {
            return Err(refusal!("error-list-is-a-draw"));
        }
        match Self::recognised(name, bytes)? {
            Self::Text | Self::Delimited if sheet.is_some() => Err(refusal!("error-not-a-workbook")),
            format @ (Self::Text | Self::Delimited | Self::Workbook) => Ok(format),
        }
    }

    fn recognised(name: Option<&str>, bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(COMPOUND_FILE) {
            return Ok(Self::Workbook);
        }
        if let Some(&(_, format)) = OTHER_STARTS.iter().find(|(start, _)| bytes.starts_with(start)) {
            return Err(refusal!("error-unsupported-format", format = format));
        }
        let web_page = || refusal!("error-unsupported-format", format = "HTML");
        let ending =
            name.and_then(|name| name.rsplit_once('.')).map(|(_, ending)| ending.to_ascii_lowercase());
        match ending.as_deref() {
            // Web sites export a page, or text with tabs, under the name of an old workbook.
            Some("xls") if bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'<') => {
                Err(web_page())
            }
            Some("html" | "htm") => Err(web_page()),
            Some("csv" | "tsv" | "xls") => Ok(Self::Delimited),
            Some("xlsx" | "xlsm" | "xlsb" | "ods") => Err(refusal!("error-damaged-workbook")),
            _ => Ok(Self::Text),
        }
    }
}

/// An announcement or a receipt, whose lines would otherwise pass for names.
fn is_public_draw(bytes: &[u8]) -> bool {
    let start: Vec<u8> = bytes.iter().take(64).copied().filter(u8::is_ascii_graphic).collect();
    start.starts_with(br#"{"format":"tirada-"#)
}
