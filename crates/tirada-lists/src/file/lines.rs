//! Lists of one entry to an argument or a line.

use std::borrow::Cow;

use memchr::{memchr_iter, memchr2_iter};

use crate::names::{Names, append};
use crate::table::Table;
use crate::text::{is_blank, is_surely_tidy, tidy};
use crate::{Refusal, limits};

pub(super) fn of_options(options: &[String], as_is: bool) -> Result<Table, Refusal> {
    let mut table = Table::new(as_is);
    for (option, place) in options.iter().zip(1..) {
        table.push(0, option)?;
        table.end_row(place, 0, false)?;
    }
    Ok(table)
}

/// The first filled lines of a text, with their tabs.
pub(super) fn sample(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).filter(|line| !line.chars().all(is_blank)).take(limits::SAMPLE_ROWS)
}

/// The text itself becomes the table's buffer. The few lines that tidying changes are written again after it.
pub(super) fn table(mut text: String, as_is: bool) -> Result<Table, Refusal> {
    let bytes = text.as_bytes();
    let is_tidy = is_surely_tidy(text.trim_start_matches('\u{feff}'));
    let mut spans = Vec::with_capacity(memchr_iter(b'\n', bytes).count().min(limits::ENTRIES) + 1);
    let (mut rewritten, mut jumps) = (String::new(), Vec::new());
    let (mut next, mut blank_lines, mut has_jumped) = (0, 0, false);
    for end in memchr2_iter(b'\n', b'\r', bytes).chain([bytes.len()]) {
        let start = std::mem::replace(&mut next, end + 1);
        let mut span = (start as u32, end as u32);
        if !(start < end && is_tidy && bytes[start].is_ascii_graphic() && bytes[end - 1].is_ascii_graphic()) {
            if start == end && start > 0 && bytes[start - 1..].starts_with(b"\r\n") {
                continue;
            }
            let line = text[start..end].trim_start_matches(is_blank);
            span = match tidy(line, as_is) {
                name if name.is_empty() => {
                    (blank_lines, has_jumped) = (blank_lines + 1, true);
                    continue;
                }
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
        if std::mem::take(&mut has_jumped) {
            jumps.push((spans.len() as u32, spans.len() as u32 + blank_lines + 1));
        }
        spans.push(span);
    }
    text.reserve_exact(rewritten.len());
    append(&mut text, &rewritten)?;
    Ok(Table::of_lines(Names { text, spans }, jumps, as_is))
}
