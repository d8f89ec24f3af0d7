//! Ranges of numbers, such as the books of a raffle. A draw needs only the numbers that it draws, so they are not
//! written out unless something asks for all of them.

use std::borrow::Cow;

use itertools::Itertools;
use memchr::memmem;

use crate::file::Made;
use crate::text::is_digits;
use crate::verdict::Verdicts;
use crate::{Fix, Names, Refusal, limits};

/// What the entries of a list are called.
#[derive(Clone)]
pub enum Entrants {
    Named(Names),
    Numbered(Ranges),
}

#[derive(Clone)]
pub struct Ranges(Vec<Range>);

#[derive(Clone)]
struct Range {
    /// The letters of its book, as in `A001`.
    series: Box<str>,
    first: i64,
    last: i64,
    /// Raffle tickets are printed 00 to 99.
    digits: usize,
    /// The entries up to its end.
    end: usize,
}

impl Entrants {
    pub fn len(&self) -> usize {
        match self {
            Self::Named(names) => names.len(),
            Self::Numbered(Ranges(ranges)) => ranges.last().map_or(0, |range| range.end),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn get(&self, entry: usize) -> Cow<'_, str> {
        match self {
            Self::Named(names) => names.get(entry).into(),
            Self::Numbered(ranges) => ranges.number(entry).into(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.len()).map(|entry| self.get(entry))
    }

    pub(super) fn written_out(self) -> Result<Names, Refusal> {
        let mut names = Names::default();
        match self {
            Self::Named(names) => Ok(names),
            Self::Numbered(_) => self.iter().try_for_each(|number| names.push(&number)).map(|()| names),
        }
    }
}

impl Ranges {
    /// The tickets, if the rows that enter are ranges with nothing but plain numbers among them.
    pub(crate) fn among(verdicts: &Verdicts) -> Result<Option<Self>, Refusal> {
        let layout = verdicts.layout;
        let is_bare = layout.filled.len() == 1
            && layout.values.is_empty()
            && layout.details.is_empty()
            && layout.filters.is_empty();
        if !is_bare || memmem::find(layout.table.text().as_bytes(), b"..").is_none() {
            return Ok(None);
        }
        let texts = || verdicts.entering().map(|row| row.get(layout.names[0]));
        let is_range = |text: &str| text.contains("..");
        let is_number = |text: &str| match ends(text) {
            Some([(series, _), _]) if layout.input.as_is => {
                layout.made == Made::Arguments && is_range(text) && series.is_empty()
            }
            ends => ends.is_some(),
        };
        if !(texts().all(is_number) && texts().any(is_range)) {
            return Ok(None);
        }
        let forwards = |text: &str| match ends(text).map(Range::read) {
            Some(Err(_)) => text.rsplit("..").join(".."),
            _ => text.into(),
        };
        let ranges = texts().filter_map(ends).map(Range::read).try_collect();
        let mut ranges = Self(ranges.map_err(|refusal: Refusal| {
            if refusal.is_past_limit {
                refusal
            } else {
                refusal.with_fix(Fix::Rewrite { entries: texts().map(forwards).collect() })
            }
        })?);
        ranges.count()?;
        let rising = texts().zip(&ranges.0).sorted_by_key(|(_, range)| (&range.series, range.first));
        let overlap = |(lower, higher): &((&str, &Range), (&str, &Range))| {
            lower.1.series == higher.1.series && higher.1.first <= lower.1.last
        };
        match rising.tuple_windows().find(overlap) {
            Some(((first, _), (second, range))) => Err(refusal!(
                "error-ranges-overlap",
                first = first,
                second = second,
                number = range.ticket(range.first)
            )),
            None => Ok(Some(ranges)),
        }
    }

    fn count(&mut self) -> Result<(), Refusal> {
        self.0
            .iter_mut()
            .try_fold(0, |start, range| {
                let more = range.last.abs_diff(range.first);
                range.end = (more < (limits::ENTRIES - start) as u64)
                    .then(|| start + more as usize + 1)
                    .ok_or_else(limits::too_many_entries)?;
                Ok(range.end)
            })
            .map(drop)
    }

    /// Takes out a ticket or a range of them, and says whether it had any.
    pub(crate) fn remove(&mut self, text: &str) -> bool {
        let Some(gone) = ends(text).and_then(|ends| Range::read(ends).ok()) else { return false };
        let meets = |range: &Range| {
            range.series.eq_ignore_ascii_case(&gone.series)
                && range.first <= gone.last
                && gone.first <= range.last
        };
        let had_any = self.0.iter().any(meets);
        let rest = |range: Range| {
            if !meets(&range) {
                return [Some(range), None];
            }
            let below = (range.first < gone.first).then(|| Range { last: gone.first - 1, ..range.clone() });
            [below, (gone.last < range.last).then(|| Range { first: gone.last + 1, ..range })]
        };
        self.0 = std::mem::take(&mut self.0).into_iter().flat_map(rest).flatten().collect();
        self.count().is_ok() && had_any
    }

    fn number(&self, entry: usize) -> String {
        let range = &self.0[self.0.partition_point(|range| range.end <= entry)];
        range.ticket(range.last - (range.end - 1 - entry) as i64)
    }
}

impl Range {
    fn read([(series, low), (_, high)]: [(&str, &str); 2]) -> Result<Self, Refusal> {
        let (Ok(first), Ok(last)) = (low.parse::<i64>(), high.parse::<i64>()) else {
            return Err(refusal!("error-number-too-large").past_limit());
        };
        if first > last {
            let (low, high) = (format!("{series}{low}"), format!("{series}{high}"));
            return Err(refusal!("error-list-backward-range", low = low, high = high));
        }
        let digits = if low.starts_with('0') { low.len().min(20) } else { 0 };
        Ok(Self { series: series.into(), first, last, digits, end: 0 })
    }

    fn ticket(&self, number: i64) -> String {
        format!("{}{number:0digits$}", self.series, digits = self.digits)
    }
}

/// The series and the number of each end. A lone number is both ends.
fn ends(text: &str) -> Option<[(&str, &str); 2]> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let (low, high) = (ticket(low.trim())?, ticket(high.trim())?);
    (low.0 == high.0 || high.0.is_empty()).then_some([low, high])
}

/// `15`, `-3`, `A001` or `B-07`.
fn ticket(text: &str) -> Option<(&str, &str)> {
    let letters = text.len() - text.trim_start_matches(char::is_alphabetic).len();
    let (series, number) =
        text.split_at(letters + usize::from(letters > 0 && text[letters..].starts_with('-')));
    is_digits(number.strip_prefix('-').filter(|_| letters == 0).unwrap_or(number)).then_some((series, number))
}
