//! A comma inside brackets parts two things, unless it looks like part of a number: `10,000` or `2,50`.

use std::ops::Range;

use super::Parser;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::edits::edited;

fn digits(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len()]
}

impl Parser<'_> {
    /// `bounds` are where each item of a list starts, and then one past the end of the last.
    pub(super) fn refuse_commas_in_numbers(&self, bounds: &[usize]) -> Result<()> {
        let items: Vec<&str> = bounds.windows(2).map(|item| &self.whole[item[0]..item[1] - 1]).collect();
        // Comma n follows item n.
        let joins = |comma: usize| {
            items[comma].ends_with(|c: char| c.is_ascii_digit())
                && items.get(comma + 1).is_some_and(|next| !digits(next).is_empty())
        };
        let has_needless_zero = |comma: usize| matches!(digits(items[comma + 1]).as_bytes(), [b'0', _, ..]);
        let is_bare = |item: &str| {
            item.trim()
                .trim_start_matches(['-', '−'])
                .trim_end_matches('%')
                .bytes()
                .all(|byte| byte.is_ascii_digit())
        };
        let is_spaced = items.iter().skip(1).any(|item| item.starts_with(char::is_whitespace));
        let is_alone = |comma: usize| {
            let is_joined = |other: usize| joins(other) && is_bare(items[other]) && is_bare(items[other + 1]);
            is_spaced
                && is_joined(comma)
                && !is_joined(comma + 1)
                && !comma.checked_sub(1).is_some_and(is_joined)
        };
        // Each comma of `1,250,000` belongs to the number, if one does.
        let commas: Vec<usize> = (0..items.len() - 1).filter(|&comma| joins(comma)).collect();
        let is_a_group = |comma: usize| digits(items[comma + 1]).len() == 3;
        let numbers =
            commas.chunk_by(|&a, &b| a + 1 == b && is_a_group(a) && is_a_group(b) && items[b].len() == 3);
        let numbers =
            numbers.filter(|commas| commas.iter().any(|&comma| has_needless_zero(comma) || is_alone(comma)));
        let suspects: Vec<usize> = numbers.flatten().copied().collect();
        let Some(&first) = suspects.first() else { return Ok(()) };

        let place = |comma: usize| bounds[comma + 1] - 1..bounds[comma + 1];
        let with = |change: &dyn Fn(usize) -> (Range<usize>, String)| {
            edited(self.original, suspects.iter().map(|&comma| change(comma)).collect())
        };
        let decimal = |comma: usize| {
            // Three decimals would be refused in turn.
            let decimals = digits(items[comma + 1]);
            let shorter = decimals.strip_suffix('0').map_or_else(|| format!("{decimals}0"), String::from);
            let is_under_one = items[comma].trim().trim_start_matches(['-', '−']) == "0";
            let kept = if decimals.len() == 3 && !is_under_one { &shorter } else { decimals };
            (place(comma).start..place(comma).end + decimals.len(), format!(".{kept}"))
        };
        let is_thousands =
            |comma: usize| is_a_group(comma) && items[comma].trim().trim_start_matches(['-', '−']) != "0";
        let likeliest =
            with(&|comma| if is_thousands(comma) { (place(comma), String::new()) } else { decimal(comma) });
        let parted = (!suspects.iter().any(|&comma| has_needless_zero(comma)))
            .then(|| with(&|comma| (place(comma), ", ".into())));
        let decimals = parted.is_some().then(|| with(&decimal));
        let fixes = [likeliest].into_iter().chain(decimals).chain(parted);
        Err(fixes.fold(ErrorKind::CommaInNumber.at(place(first)), Error::or_try))
    }
}
