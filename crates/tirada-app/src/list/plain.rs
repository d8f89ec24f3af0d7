//! Lists of one entry to an argument or a line, and ranges of numbers.

use std::borrow::Cow;

use memchr::{memchr_iter, memchr2_iter};

use super::limits;
use super::names::{Names, append, clean, is_blank, is_surely_composed};
use crate::{Refusal, Status};

pub(super) fn options(options: &[String]) -> Result<Names, Refusal> {
    if let [only] = options
        && let Some((low, high)) = only.trim().split_once("..")
        && is_whole(low)
        && is_whole(high)
    {
        return range(low, high);
    }
    let mut names = Names::default();
    for name in options.iter().map(|option| clean(option)).filter(|name| !name.is_empty()) {
        names.push(&name)?;
    }
    Ok(names)
}

fn is_whole(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn range(low: &str, high: &str) -> Result<Names, Refusal> {
    let (Ok(first), Ok(last)) = (low.parse::<i64>(), high.parse::<i64>()) else {
        return Err(refusal!("error-number-too-large").with_status(Status::PastLimit));
    };
    if first > last {
        return Err(
            refusal!("error-list-backward-range", low = low, high = high).or_try(format!("{high}..{low}"))
        );
    }
    if last.abs_diff(first) >= limits::ENTRIES as u64 {
        return Err(limits::too_many_entries());
    }
    // Raffle tickets are printed 00 to 99.
    let width = if low.starts_with('0') { low.len().min(20) } else { 0 };
    let mut names = Names::default();
    for number in first..=last {
        names.push(&format!("{number:0width$}"))?;
    }
    Ok(names)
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
