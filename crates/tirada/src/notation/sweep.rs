//! A range in parentheses, in place of a number, makes a roll for each value.

use std::ops::Range;

use crate::error::{ErrorKind, Result};

const MOST_ROLLS: u64 = 1000;

pub(super) fn texts(text: &str) -> Result<Vec<String>> {
    let mut ranges = text.match_indices('(').filter_map(|(start, _)| range_at(text, start));
    let Some((span, low, high)) = ranges.next() else { return Ok(vec![text.into()]) };
    let (before, after) = (&text[..span.start], &text[span.end..]);
    if let Some((second, ..)) = ranges.next() {
        return Err(ErrorKind::StrayRange.at(second));
    } else if low > high {
        return Err(ErrorKind::BackwardRange { low, high }
            .at(span)
            .or_try(format!("{before}({high}..{low}){after}")));
    } else if high.abs_diff(low) >= MOST_ROLLS {
        return Err(ErrorKind::SweepTooLong { limit: MOST_ROLLS }.at(span));
    }
    // The parentheses stay where the number would run into its neighbour, or where they are a function's.
    let is_digit = |c: char| c.is_ascii_digit();
    let touches = before.ends_with(is_digit)
        || after.starts_with(is_digit)
        || ["abs", "floor", "ceil", "round"].iter().any(|name| before.to_lowercase().ends_with(name));
    Ok((low..=high)
        .map(|value| {
            if touches || value < 0 {
                format!("{before}({value}){after}")
            } else {
                format!("{before}{value}{after}")
            }
        })
        .collect())
}

fn range_at(text: &str, start: usize) -> Option<(Range<usize>, i64, i64)> {
    let rest = &text[start + 1..];
    let end = rest.find(['(', ')']).filter(|&end| rest[end..].starts_with(')'))?;
    let (low, high) = rest[..end].split_once("..")?;
    let number = |text: &str| text.trim().replace('−', "-").parse().ok();
    Some((start..start + end + 2, number(low)?, number(high)?))
}
