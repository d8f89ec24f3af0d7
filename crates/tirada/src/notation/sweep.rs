//! A range in parentheses, in place of a number, makes a roll for each value.
//!
//! The values are written into the text, which is then each roll's name. Places and fixes are mapped back.

use std::ops::Range;
use std::sync::Arc;

use super::lexical::Layers;
use super::parser::keeps_parentheses;
use crate::error::{Error, ErrorKind, Result};

const MOST_ROLLS: u64 = 1000;
const MOST_SWEEPS: usize = 2;

pub(super) struct Sweep {
    /// What a value replaces.
    pub(super) span: Range<usize>,
    pub(super) low: i64,
    pub(super) high: i64,
    /// Whether the span has parentheses that a value must keep, and whether a negative value must.
    parentheses: [bool; 2],
}

/// A question's text with a value for each of its sweeps.
#[derive(Clone, Debug)]
pub(super) struct Variant {
    pub(super) text: String,
    pub(super) values: Vec<i64>,
    pub(super) question: Arc<str>,
    /// For each sweep, its place in the question and its value's place in the text.
    swaps: Vec<(Range<usize>, Range<usize>)>,
}

/// The sweeps of a text, in the order written.
pub(super) fn sweeps(text: &str) -> Result<Vec<Sweep>> {
    if !text.contains("..") {
        return Ok(Vec::new());
    }
    let bare = Layers::of(text).bare;
    let (mut sweeps, mut open, mut rolls) = (Vec::new(), Vec::new(), 1u64);
    for (at, sign) in bare.match_indices(['(', '{', ')', '}', ',']) {
        match sign {
            "(" | "{" => open.push(sign),
            ")" | "}" => drop(open.pop()),
            _ => {}
        }
        let starts_item = matches!(sign, "(" | ",") && open.last() == Some(&"(");
        let Some(sweep) = starts_item.then(|| sweep_after(&bare, at)).flatten() else { continue };
        let Sweep { low, high, .. } = sweep;
        rolls = rolls.saturating_mul(high.abs_diff(low).saturating_add(1));
        if sweeps.len() == MOST_SWEEPS {
            return Err(ErrorKind::StrayRange.at(sweep.span));
        } else if low > high {
            let fix = sweep.rewritten(text, high, low);
            return Err(ErrorKind::BackwardRange { low, high }.at(sweep.span).or_try(fix));
        } else if rolls > MOST_ROLLS {
            return Err(ErrorKind::SweepTooLong { limit: MOST_ROLLS }.at(sweep.span));
        }
        sweeps.push(sweep);
    }
    Ok(sweeps)
}

/// The sweep that follows a parenthesis, or a comma inside parentheses.
fn sweep_after(bare: &str, at: usize) -> Option<Sweep> {
    let (before, rest) = (&bare[..at], &bare[at + 1..]);
    let inside = &rest[..rest.find(['(', ')', '{', '}', ','])?];
    let (low, high) = inside.split_once("..")?;
    let number = |text: &str| text.trim().replace('−', "-").parse().ok();
    let (low, high, after) = (number(low)?, number(high)?, &rest[inside.len()..]);
    let Some(after) = after.strip_prefix(')').filter(|_| bare[at..].starts_with('(')) else {
        let start = at + 1 + inside.len() - inside.trim_start().len();
        let sweep = Sweep { span: start..start + inside.trim().len(), low, high, parentheses: [false; 2] };
        return after.starts_with([')', ',']).then_some(sweep);
    };
    let trimmed = before.trim_end();
    let word =
        trimmed[trimmed.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len()..].to_lowercase();
    // The parentheses stay where the number would run into its neighbour, or where they are a function's.
    let is_digit = |c: char| c.is_ascii_digit();
    let stay = before.ends_with(is_digit) || after.starts_with(is_digit) || keeps_parentheses(&word, bare);
    (word != "in").then(|| Sweep { span: at..bare.len() - after.len(), low, high, parentheses: [stay, true] })
}

impl Sweep {
    /// The text with other ends for this sweep.
    pub(super) fn rewritten(&self, text: &str, low: i64, high: i64) -> String {
        let (open, close) = if self.parentheses[1] { ("(", ")") } else { ("", "") };
        format!("{}{open}{low}..{high}{close}{}", &text[..self.span.start], &text[self.span.end..])
    }
}

/// A text for each value of each sweep. The first sweep varies slowest, and a text with none stands for itself.
pub(super) fn variants(text: &str, sweeps: &[Sweep]) -> Vec<Variant> {
    let mut variants = vec![Variant::whole(text)];
    for sweep in sweeps {
        let with_each = |earlier: &Variant| {
            (sweep.low..=sweep.high).map(|value| earlier.with(sweep, value)).collect::<Vec<_>>()
        };
        variants = variants.iter().flat_map(with_each).collect();
    }
    variants
}

impl Variant {
    /// A text as it stands.
    pub(super) fn whole(text: &str) -> Self {
        Self { text: text.into(), values: Vec::new(), question: text.into(), swaps: Vec::new() }
    }

    /// The sweep lies after those that have values.
    fn with(&self, sweep: &Sweep, value: i64) -> Self {
        let written =
            if sweep.parentheses[usize::from(value < 0)] { format!("({value})") } else { value.to_string() };
        let start = self.text.len() - (self.question.len() - sweep.span.start);
        let mut variant = self.clone();
        variant.text.replace_range(start..start + sweep.span.len(), &written);
        variant.values.push(value);
        variant.swaps.push((sweep.span.clone(), start..start + written.len()));
        variant
    }

    /// Some bytes of the text, as those of the question. A part of a value stands for its whole sweep.
    pub(super) fn place(&self, span: &Range<usize>) -> Range<usize> {
        let moved = |at: usize, is_end: bool| match self.swaps.iter().rfind(|(_, value)| value.start < at) {
            Some((sweep, value)) if at >= value.end => sweep.end + (at - value.end),
            Some((sweep, _)) => {
                if is_end {
                    sweep.end
                } else {
                    sweep.start
                }
            }
            None => at,
        };
        moved(span.start, false)..moved(span.end, true)
    }

    /// An error about the text, as one about the question.
    pub(super) fn error(&self, error: Error) -> Error {
        let span = error.span().map(|span| self.place(&span));
        error.moved(span).with_fixes(|fix| self.restored(fix))
    }

    /// A changed copy of the text with its sweeps back in it, unless the change has lost or doubled a value.
    pub(super) fn restored(&self, mut changed: String) -> Option<String> {
        const MOST_COMPARED: usize = 60;
        for (sweep, value) in self.swaps.iter().rev() {
            // Of the places that spell the value, it is the one with most of its old neighbours.
            let likeness = |at: usize| {
                let before = changed[..at].bytes().rev().zip(self.text[..value.start].bytes().rev());
                let after = changed[at + value.len()..].bytes().zip(self.text[value.end..].bytes());
                let is_alike = |(new, old): &(u8, u8)| new == old;
                before.take(MOST_COMPARED).take_while(is_alike).count()
                    + after.take(MOST_COMPARED).take_while(is_alike).count()
            };
            let mut places: Vec<_> =
                changed.match_indices(&self.text[value.clone()]).map(|(at, _)| (likeness(at), at)).collect();
            places.sort_unstable();
            let (best, at) = places.pop()?;
            if best == 0 || places.last().is_some_and(|&(second, _)| second == best) {
                return None;
            }
            changed.replace_range(at..at + value.len(), &self.question[sweep.clone()]);
        }
        Some(changed)
    }
}
