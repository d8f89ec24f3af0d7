//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr, memchr2_iter};

use super::Read;
use crate::{Refusal, excerpt, limits};

/// Guessing is slow, so it looks at no more than this after the first accent.
const SAMPLE_BYTES: usize = 1 << 20;
const SPANISH: &str = "áéíóúüñÁÉÍÓÚÜÑºªàèòïçÀÇ·\u{80}\u{92}\u{a0}";

/// The text of a file whose encoding nobody has named.
pub fn decode(bytes: Vec<u8>) -> Result<String, Refusal> {
    read(bytes, None, &mut Read::default())
}

/// A byte order mark settles the encoding, even against a `label`. It stays in the text, and is trimmed like a space.
pub(super) fn read(bytes: Vec<u8>, label: Option<&str>, read: &mut Read) -> Result<String, Refusal> {
    let named = |label: &str| {
        Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| refusal!("error-no-such-encoding", encoding = excerpt(label)))
    };
    let known = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding).or(label.map(named).transpose()?);
    let text = match known.filter(|&known| known != UTF_8) {
        Some(known) => decoded(&bytes, known)?,
        None => String::from_utf8(bytes).or_else(|error| {
            let encoding = known.unwrap_or_else(|| guess(error.as_bytes()));
            read.guessed_encoding = known.is_none().then_some(encoding.name());
            decoded(error.as_bytes(), encoding)
        })?,
    };
    if let Some(encoding) = read.guessed_encoding {
        let word = text.split([' ', ',', ';', '"', '\t', '\n', '\r']).find(|word| !word.is_ascii());
        read.notes.push(note!("note-encoding", encoding = encoding, word = excerpt(word.unwrap_or(""))));
    }
    match memchr(0, text.as_bytes()) {
        Some(at) => Err(refusal!("error-not-text", line = line_ends(&text.as_bytes()[..at]) + 1)),
        None if text.len() > limits::BYTES => Err(limits::too_large()),
        None => Ok(text),
    }
}

/// Told nothing, the detector takes a short Spanish list for Polish, and `Begoña` becomes `Begońa`.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let is_spanish = sample.iter().all(|&byte| byte.is_ascii() || SPANISH.contains(char::from(byte)));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(is_spanish.then_some(b"es"), Utf8Detection::Deny)
}

fn decoded(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Refusal> {
    let (text, is_broken) = encoding.decode_without_bom_handling(bytes);
    match text.find('\u{fffd}').filter(|_| is_broken) {
        Some(at) => Err(refusal!("error-broken-encoding", line = line_ends(&text.as_bytes()[..at]) + 1)),
        None => Ok(text.into_owned()),
    }
}

/// How many lines end in some text, by LF, CRLF or CR.
pub(super) fn line_ends(text: &[u8]) -> usize {
    memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n")).count()
}
