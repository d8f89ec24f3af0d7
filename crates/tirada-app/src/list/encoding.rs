//! Bytes to text: UTF-8, UTF-16 or Windows-1252.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::{memchr, memchr2_iter};

use super::limits;
use crate::{Refusal, Remark};

/// The bytes that are looked at to recognise UTF-16 without its mark.
const SAMPLE: usize = 4096;

/// UTF-8 keeps its buffer, and so its byte order mark, which is trimmed like a space.
pub(crate) fn decode(bytes: Vec<u8>, remarks: &mut Vec<Remark>) -> Result<String, Refusal> {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    let text = match marked.or_else(|| unmarked_utf16(&bytes)).filter(|&encoding| encoding != UTF_8) {
        Some(utf16) => match utf16.decode_without_bom_handling(&bytes) {
            (text, false) => text.into_owned(),
            (text, true) => return Err(broken_at(text.as_bytes(), text.find('\u{fffd}').unwrap_or(0))),
        },
        None => String::from_utf8(bytes).or_else(|error| {
            let bytes = error.as_bytes();
            refuse_nul(bytes)?;
            if marked.is_some() || is_partly_utf8(bytes) {
                return Err(broken_at(bytes, error.utf8_error().valid_up_to()));
            }
            remarks.push(note!("note-encoding"));
            Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned())
        })?,
    };
    refuse_nul(text.as_bytes())?;
    if text.len() > limits::BYTES { Err(limits::too_large()) } else { Ok(text) }
}

/// How many lines end in some text, by LF, CRLF or CR.
pub(super) fn line_ends(text: &[u8]) -> usize {
    memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n")).count()
}

fn refuse_nul(text: &[u8]) -> Result<(), Refusal> {
    memchr(0, text).map_or(Ok(()), |at| Err(refusal!("error-not-text", line = line_ends(&text[..at]) + 1)))
}

fn broken_at(text: &[u8], at: usize) -> Refusal {
    refusal!("error-broken-encoding", line = line_ends(&text[..at]) + 1)
}

/// Latin letters have a zero high byte, and in any script the ends of lines do. A stray NUL has neither pattern.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let fits = |low: usize| {
        let narrow = || sample.chunks_exact(2).filter(|unit| unit[1 - low] == 0 && unit[low] != 0);
        let feeds = narrow().filter(|unit| unit[low] == b'\n').count();
        let all_feeds = memchr::memchr_iter(b'\n', sample).count();
        let is_utf16 = 4 * narrow().count() > sample.len() || (feeds > 1 && 4 * feeds > 3 * all_feeds);
        is_utf16.then(|| narrow().count())
    };
    let (little, big) = (fits(0), fits(1));
    (bytes.len().is_multiple_of(2) && little.or(big).is_some()).then_some(if little >= big {
        UTF_16LE
    } else {
        UTF_16BE
    })
}

/// Whether reading as Windows-1252 would turn some `José` into `JosÃ©`.
fn is_partly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars().filter(|c| !c.is_ascii()) {
            if ('À'..='ÿ').contains(&c) {
                return true;
            }
            sound += 1;
        }
        broken += chunk.invalid().len();
    }
    sound > broken
}
