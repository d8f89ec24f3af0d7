//! Lists of one entry to an argument or a line.

use std::borrow::Cow;

use memchr::{memchr_iter, memchr2_iter};

use super::limits;
use super::names::{Names, append, clean, is_blank, is_surely_composed};
use super::weights::is_number;
use crate::Refusal;

pub(super) fn options(options: &[String]) -> Result<Names, Refusal> {
    let mut names = Names::default();
    for name in options.iter().map(|option| clean(option)).filter(|name| !name.is_empty()) {
        names.push(&name)?;
    }
    Ok(names)
}

/// The name and the number of a line such as `Ana, 3` or `Pérez, Luis; 1,5`.
pub(super) fn with_tickets(line: &str) -> Option<(&str, &str)> {
    let mut splits = line.match_indices([',', ';', '\t']).map(|(at, _)| (&line[..at], line[at + 1..].trim()));
    splits.find(|(name, number)| is_number(number) && !is_number(name) && !name.trim().is_empty())
}

/// The text itself becomes the names' buffer. The few names that NFC changes are written again after it.
pub(super) fn lines(mut text: String, skip_first: bool) -> Result<Names, Refusal> {
    let bytes = text.as_bytes();
    let is_composed = is_surely_composed(&text);
    let mut spans = Vec::with_capacity(memchr_iter(b'\n', bytes).count().min(limits::ENTRIES) + 1);
    let mut rewritten = String::new();
    let mut next = 0;
    for end in memchr2_iter(b'\n', b'\r', bytes).chain([bytes.len()]) {
        let start = std::mem::replace(&mut next, end + 1);
        if start == end {
            continue;
        }
        let mut span = (start as u32, end as u32);
        if !(is_composed && bytes[start].is_ascii_graphic() && bytes[end - 1].is_ascii_graphic()) {
            let line = text[start..end].trim_start_matches(is_blank);
            span = match clean(line) {
                Cow::Borrowed("") => continue,
                Cow::Borrowed(name) => ((end - line.len()) as u32, (end - line.len() + name.len()) as u32),
                Cow::Owned(name) => {
                    let (start, end) = append(&mut rewritten, &name)?;
                    (text.len() as u32 + start, text.len() as u32 + end)
                }
            };
        }
        if spans.len() == limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        spans.push(span);
    }
    text.reserve_exact(rewritten.len());
    append(&mut text, &rewritten)?;
    if skip_first && !spans.is_empty() {
        spans.remove(0);
    }
    Ok(Names { text, spans })
}
