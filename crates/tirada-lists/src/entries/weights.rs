//! Reads weights exactly, and never guesses whether `1.000` is one or a thousand.

use std::borrow::Cow;

use itertools::{Itertools, process_results};
use tirada::{Budget, Fraction, Weights};

use super::amounts;
use super::people::People;
use crate::table::Kind;
use crate::{Message, Names, Refusal, clean, excerpt, limits};

pub(super) const MARKS: [char; 2] = ['.', ','];

/// What groups thousands and is never a decimal mark.
const GAPS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

/// The weights of a list's lines, as they were written.
#[derive(Default)]
pub(super) struct Written {
    texts: Names,
    /// Each weight's line and kind of cell. Empty for weights that were typed as arguments.
    cells: Vec<(u32, Kind)>,
}

/// What the marks in a weight say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marks {
    Nothing,
    /// The writer's decimal mark is this one.
    Decimal(char),
    /// This mark could start decimals or group thousands.
    Doubtful(char),
}

impl Written {
    pub(super) fn typed<'a>(weights: impl Iterator<Item = &'a String>) -> Result<Self, Refusal> {
        let mut written = Self::default();
        for weight in weights {
            written.texts.push(&clean(weight))?;
        }
        Ok(written)
    }

    pub(super) fn push(&mut self, text: &str, kind: Kind, line: usize) -> Result<(), Refusal> {
        self.cells.push((line as u32, kind));
        self.texts.push(text)
    }

    /// Reads sums of money and blocks of tickets as plain numbers, and refuses percentages among others.
    pub(super) fn made_plain(mut self) -> Result<Self, Refusal> {
        if let Some(plain) = amounts::without_currency(&self.texts)? {
            self.texts = plain;
        } else if let Some(sizes) = amounts::sizes_of_blocks(&self.texts, |at| self.place(at))? {
            self.texts = sizes;
        }
        self.mixed_percentages().map_or(Ok(self), |doubt| Err(Refusal::in_doubt(doubt, [])))
    }

    /// `60%` beside `40`, which would outweigh it. Zero is the same either way.
    fn mixed_percentages(&self) -> Option<Message> {
        let first = |is_percentage: bool| {
            (0..self.texts.len()).find(|&at| {
                let text = self.texts.get(at);
                text.ends_with('%') == is_percentage && text.contains(|c| ('1'..='9').contains(&c))
            })
        };
        let (percentage, plain) = (first(true)?, first(false)?);
        Some(message!(
            "doubt-percentages",
            percentage = excerpt(self.texts.get(percentage)),
            plain = excerpt(self.texts.get(plain)),
            place = self.place(plain)
        ))
    }

    /// Each person's weight as it was given, and in lowest terms.
    pub(super) fn weigh(
        &self,
        people: &People,
        budget: &mut Budget,
    ) -> Result<(Vec<Fraction>, Weights), Refusal> {
        let all = || 0..self.texts.len();
        let marks: Vec<Marks> =
            all().map(|at| self.spelling(at).map_or(Marks::Nothing, |(_, marks)| marks)).collect();
        if people.adds_lines() && self.texts.text.contains('/') {
            // Sums over many denominators grow without bound, and only this call can refuse them in time.
            let lines: Vec<Fraction> = all().map(|at| self.value(at, None)).try_collect()?;
            Weights::new_within(&lines, budget)?;
        }
        let mut read = |thousands: Option<char>| -> Result<_, Refusal> {
            let amounts =
                process_results(all().map(|at| self.value(at, thousands)), |lines| people.totals(lines))?;
            let weights = Weights::new_within(&amounts, budget)?;
            Ok((amounts, weights))
        };
        if let Ok(decimal) =
            MARKS.into_iter().filter(|&mark| marks.contains(&Marks::Decimal(mark))).exactly_one()
        {
            return read(Some(other(decimal)));
        }
        let (amounts, weights) = read(None)?;
        for mark in MARKS {
            if let Some(at) = marks.iter().position(|&found| found == Marks::Doubtful(mark))
                && read(Some(mark))?.1 != weights
            {
                return Err(self.in_row(at, self.ambiguous(at, mark)));
            }
        }
        Ok((amounts, weights))
    }

    /// A doubtful mark starts decimals unless it is `thousands`.
    fn value(&self, at: usize, thousands: Option<char>) -> Result<Fraction, Refusal> {
        self.parsed(at, thousands).map_err(|refusal| self.in_row(at, refusal))
    }

    fn in_row(&self, at: usize, refusal: Refusal) -> Refusal {
        self.cells.get(at).into_iter().fold(refusal, |refusal, &(line, _)| refusal.in_row(line as usize))
    }

    fn parsed(&self, at: usize, thousands: Option<char>) -> Result<Fraction, Refusal> {
        let text = self.texts.get(at);
        let (shown, place) = (|| excerpt(text), || self.place(at));
        if let Some(flaw) = self.kind(at).flaw(place) {
            return Err(flaw);
        }
        match self.kind(at) {
            _ if text.is_empty() => return Err(refusal!("error-missing-weight", place = place())),
            Kind::Date => return Err(refusal!("error-weight-is-date", text = shown(), place = place())),
            _ if text.len() > limits::WEIGHT_LENGTH && text.starts_with(|c: char| c.is_ascii_digit()) => {
                return Err(limits::weight_too_long(place()));
            }
            Kind::Text | Kind::Number | Kind::Failed | Kind::Uncalculated => {}
        }
        let value = text.parse::<i64>().ok().map(Fraction::from).or_else(|| match self.spelling(at)? {
            (plain, Marks::Doubtful(mark)) if Some(mark) == thousands => plain.replace(mark, "").parse().ok(),
            (plain, _) => plain.parse().ok(),
        });
        match value {
            Some(value) if value.is_negative() => {
                Err(refusal!("error-weight-below-zero", text = shown(), place = place()))
            }
            Some(value) => Ok(value),
            None => Err(refusal!("error-unreadable-weight", text = shown(), place = place())),
        }
    }

    fn spelling(&self, at: usize) -> Option<(Cow<'_, str>, Marks)> {
        match self.texts.get(at) {
            text if text.len() > limits::WEIGHT_LENGTH => None,
            text if self.kind(at) == Kind::Text => spelling(text),
            text => Some((text.into(), Marks::Nothing)),
        }
    }

    fn kind(&self, at: usize) -> Kind {
        self.cells.get(at).map_or(Kind::Text, |&(_, kind)| kind)
    }

    fn place(&self, at: usize) -> Message {
        match self.cells.get(at) {
            Some(&(line, _)) => message!("list-line", line = line as usize),
            None => message!("list-position", position = at + 1),
        }
    }

    fn ambiguous(&self, at: usize, mark: char) -> Refusal {
        let text = self.texts.get(at);
        let shortest = text.trim_end_matches('0').trim_end_matches(mark);
        let small = if shortest == text { format!("{text}0") } else { shortest.into() };
        refusal!(
            "error-ambiguous-weight",
            text = text,
            place = self.place(at),
            small = small,
            large = text.replace(mark, "")
        )
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    text.len() <= limits::WEIGHT_LENGTH
        && spelling(&clean(text)).is_some_and(|(plain, _)| plain.parse::<Fraction>().is_ok())
}

fn other(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

/// A weight without the grouping that cannot be mistaken, and what its marks say.
pub(super) fn spelling(text: &str) -> Option<(Cow<'_, str>, Marks)> {
    if let Some((above, below)) = text.split_once('/') {
        let is_plain =
            |side: &str| spelling(side.trim()).is_some_and(|(_, marks)| !matches!(marks, Marks::Doubtful(_)));
        return (is_plain(above) && is_plain(below)).then_some((text.into(), Marks::Nothing));
    }
    if let Some((digits, exponent)) = text.split_once(['e', 'E']) {
        return Some((scientific(digits, exponent)?.into(), Marks::Nothing));
    }
    let number = text.trim_start_matches(['+', '-', '−']).trim_end_matches('%').trim_end();
    let Some(last) = number.chars().rfind(|c| !c.is_ascii_digit()) else {
        return Some((text.into(), Marks::Nothing));
    };
    let (whole, _) = number.rsplit_once(last)?;
    if MARKS.contains(&last) && whole.bytes().all(|byte| byte.is_ascii_digit()) {
        let marks = match is_grouped(number, last) {
            // Nobody writes thousands of percent.
            true if text.ends_with('%') => Marks::Nothing,
            true => Marks::Doubtful(last),
            false => Marks::Decimal(last),
        };
        return Some((text.into(), marks));
    }
    let group =
        number.chars().find(|c| !c.is_ascii_digit()).filter(|c| MARKS.contains(c) || GAPS.contains(c))?;
    let (grouped, marks) = match (group == last, MARKS.contains(&last)) {
        (true, true) => (number, Marks::Decimal(other(group))),
        (true, false) => (number, Marks::Nothing),
        (false, true) => (whole, Marks::Decimal(last)),
        (false, false) => return None,
    };
    is_grouped(grouped, group).then(|| (text.replace(group, "").into(), marks))
}

/// `1.5E+03`, which spreadsheets export for large and small numbers, as a fraction.
fn scientific(digits: &str, exponent: &str) -> Option<String> {
    let exponent: i16 = exponent.parse().ok().filter(|_| digits.ends_with(|c: char| c.is_ascii_digit()))?;
    let zeros =
        "0".repeat(Some(exponent.unsigned_abs().into()).filter(|&zeros| zeros <= limits::WEIGHT_LENGTH)?);
    Some(if exponent > 0 { format!("{digits}/0.{}1", &zeros[1..]) } else { format!("{digits}/1{zeros}") })
}

/// Whether a mark parts some digits as it would thousands.
fn is_grouped(digits: &str, mark: char) -> bool {
    let mut groups = digits.split(mark);
    groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit()))
}
