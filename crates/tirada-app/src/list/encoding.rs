//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::{memchr, memchr2_iter};

use super::limits;
use super::names::excerpt;
use crate::{Refusal, Remark};

/// The bytes that are looked at to recognise UTF-16 without its mark.
const UTF16_SAMPLE: usize = 4096;

/// Guessing is slow, so an encoding is guessed from the first lines that have accents.
const SAMPLE_LINES: usize = 1000;
const SAMPLE_BYTES: usize = 1 << 20;

/// The marks of Spanish and its neighbours. Told nothing, the detector takes a short list with only these for Polish
/// or Chinese about once in thirty times, and `Begoña` becomes `Begońa`.
const SPANISH: &str = "áéíóúüñÁÉÍÓÚÜÑºªàèòïîëçÀÇ·€–‘’“”\u{a0}";

pub(super) struct Text {
    /// UTF-8 keeps its buffer, and so its byte order mark, which is trimmed like a space.
    pub(super) text: String,
    /// What it was read as, if that was only a guess.
    pub(super) guess: Option<&'static Encoding>,
}

/// The text of a file whose encoding nobody has named.
pub(crate) fn decode(bytes: Vec<u8>, remarks: &mut Vec<Remark>) -> Result<String, Refusal> {
    read(bytes, None, remarks).map(|read| read.text)
}

/// A byte order mark settles the encoding, even against a `label`.
pub(super) fn read(bytes: Vec<u8>, label: Option<&str>, remarks: &mut Vec<Remark>) -> Result<Text, Refusal> {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    let known = marked.or(label.map(labelled).transpose()?).or_else(|| unmarked_utf16(&bytes));
    let (text, guess) = match known.filter(|&encoding| encoding != UTF_8) {
        Some(encoding) => (decoded(&bytes, encoding)?, None),
        None => match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => {
                let bytes = error.as_bytes();
                refuse_nul(bytes)?;
                let guess = if known.is_none() { guessed(bytes) } else { None };
                let guess = guess.ok_or_else(|| broken_at(bytes, error.utf8_error().valid_up_to()))?;
                (decoded(bytes, guess)?, Some(guess))
            }
        },
    };
    refuse_nul(text.as_bytes())?;
    if text.len() > limits::BYTES {
        return Err(limits::too_large());
    }
    remarks.extend(guess.map(|guess| {
        let word = text.split([' ', ',', ';', '"', '\t', '\n', '\r']).find(|word| !word.is_ascii());
        note!("note-encoding", encoding = guess.name(), word = excerpt(word.unwrap_or_default()))
    }));
    Ok(Text { text, guess })
}

/// How many lines end in some text, by LF, CRLF or CR.
pub(super) fn line_ends(text: &[u8]) -> usize {
    memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n")).count()
}

fn labelled(label: &str) -> Result<&'static Encoding, Refusal> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| refusal!("error-no-such-encoding", encoding = excerpt(label)))
}

/// The encoding of bytes that are not UTF-8. There is none if some lines are, since it would turn `José` into `JosÃ©`.
fn guessed(bytes: &[u8]) -> Option<&'static Encoding> {
    let lines = bytes.split_inclusive(|byte| b"\n\r".contains(byte)).filter(|line| !line.is_ascii());
    let lines: Vec<&[u8]> = lines.take(SAMPLE_LINES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut sample = lines.concat();
    sample.truncate(SAMPLE_BYTES);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    let western = WINDOWS_1252.decode_without_bom_handling(&sample).0;
    let is_spanish = western.chars().all(|c| c.is_ascii() || SPANISH.contains(c));
    let guess = detector.guess(is_spanish.then_some(b"es"), Utf8Detection::Deny);
    // A short line of Chinese or Korean is now and then sound UTF-8 by chance.
    let by_chance = if guess.is_single_byte() { 0 } else { lines.len() / 4 };
    (lines.iter().filter(|line| str::from_utf8(line).is_ok()).count() <= by_chance).then_some(guess)
}

fn decoded(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Refusal> {
    match encoding.decode_without_bom_handling(bytes) {
        (text, false) => Ok(text.into_owned()),
        (text, true) => Err(broken_at(text.as_bytes(), text.find('\u{fffd}').unwrap_or(0))),
    }
}

fn refuse_nul(text: &[u8]) -> Result<(), Refusal> {
    memchr(0, text).map_or(Ok(()), |at| Err(refusal!("error-not-text", line = line_ends(&text[..at]) + 1)))
}

fn broken_at(text: &[u8], at: usize) -> Refusal {
    refusal!("error-broken-encoding", line = line_ends(&text[..at]) + 1)
}

/// Latin letters have a zero high byte, and in any script the ends of lines do. A stray NUL has neither pattern.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(UTF16_SAMPLE)];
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
