//! Ranges of numbers, such as the books of a raffle. A draw needs only the numbers that it draws, so they are not
//! written out unless something asks for all of them.

use std::borrow::Cow;

use itertools::Itertools;

use super::limits;
use super::names::Names;
use crate::{Refusal, Status};

/// What the entries of a list are called.
#[derive(Clone)]
pub(crate) enum Entrants {
    Named(Names),
    Numbered(Ranges),
}

#[derive(Clone)]
pub(crate) struct Ranges(Vec<Range>);

#[derive(Clone)]
struct Range {
    first: i64,
    last: i64,
    /// Raffle tickets are printed 00 to 99.
    digits: usize,
    /// The entries up to its end.
    end: usize,
}

impl Entrants {
    /// The numbers, if every name is a range.
    pub(super) fn of(names: Names) -> Result<Self, Refusal> {
        let Some(ends) = names.iter().map(ends).collect::<Option<Vec<_>>>().filter(|ends| !ends.is_empty())
        else {
            return Ok(Self::Named(names));
        };
        let mut ranges: Vec<Range> = Vec::new();
        for (low, high) in ends {
            ranges.push(Range::read(low, high, ranges.last().map_or(0, |range| range.end))?);
        }
        let rising = ranges.iter().enumerate().sorted_by_key(|(_, range)| range.first);
        match rising.tuple_windows().find(|((_, lower), (_, higher))| higher.first <= lower.last) {
            Some(((lower, _), (higher, Range { first, .. }))) => Err(refusal!(
                "error-ranges-overlap",
                first = names.get(lower),
                second = names.get(higher),
                number = *first
            )),
            None => Ok(Self::Numbered(Ranges(ranges))),
        }
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Named(names) => names.len(),
            Self::Numbered(Ranges(ranges)) => ranges.last().map_or(0, |range| range.end),
        }
    }

    #[inline]
    pub(crate) fn get(&self, entry: usize) -> Cow<'_, str> {
        match self {
            Self::Named(names) => names.get(entry).into(),
            Self::Numbered(ranges) => ranges.number(entry).into(),
        }
    }

    pub(super) fn written_out(self) -> Result<Names, Refusal> {
        let (count, mut names) = (self.len(), Names::default());
        match self {
            Self::Named(names) => Ok(names),
            Self::Numbered(ranges) => {
                (0..count).try_for_each(|at| names.push(&ranges.number(at))).map(|()| names)
            }
        }
    }
}

impl Ranges {
    fn number(&self, entry: usize) -> String {
        let Range { last, digits, end, .. } = self.0[self.0.partition_point(|range| range.end <= entry)];
        format!("{:0digits$}", last - (end - 1 - entry) as i64)
    }
}

impl Range {
    fn read(low: &str, high: &str, start: usize) -> Result<Self, Refusal> {
        let (Ok(first), Ok(last)) = (low.parse::<i64>(), high.parse::<i64>()) else {
            return Err(refusal!("error-number-too-large").with_status(Status::PastLimit));
        };
        if first > last {
            return Err(refusal!("error-list-backward-range", low = low, high = high)
                .or_try(format!("{high}..{low}")));
        }
        if last.abs_diff(first) >= (limits::ENTRIES - start) as u64 {
            return Err(limits::too_many_entries());
        }
        let digits = if low.starts_with('0') { low.len().min(20) } else { 0 };
        Ok(Self { first, last, digits, end: start + last.abs_diff(first) as usize + 1 })
    }
}

fn ends(text: &str) -> Option<(&str, &str)> {
    let is_whole = |text: &str| {
        let digits = text.strip_prefix('-').unwrap_or(text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    text.split_once("..").filter(|(low, high)| is_whole(low) && is_whole(high))
}
