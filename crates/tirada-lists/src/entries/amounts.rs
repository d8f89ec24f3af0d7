//! Weights that are not written as plain numbers: sums of money, and blocks of numbered tickets.

use itertools::Itertools;
use tirada::Fraction;

use super::lone_number;
use crate::text::is_digits;
use crate::{Message, Names, Refusal};

const CURRENCY_SIGNS: &str = "€$£¥₹₩₽₺₪₱₡₲₴₦₫฿¢";

/// The number of a text, and its currency if it has one: `5 €`, `R$ 10`, `20 EUR`.
fn money(text: &str) -> (&str, &str) {
    let number = text
        .trim_matches(|c: char| CURRENCY_SIGNS.contains(c) || c.is_ascii_alphabetic() || c.is_whitespace());
    let (before, after) = text.split_once(number).filter(|_| !number.is_empty()).unwrap_or_default();
    let currency = if before.is_empty() {
        after
    } else if after.is_empty() {
        before
    } else {
        ""
    }
    .trim();
    let is_code = currency.len() == 3 && currency.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_sign = currency.chars().count() <= 3 && currency.contains(|c| CURRENCY_SIGNS.contains(c));
    if is_sign || is_code || ["euro", "euros"].contains(&currency) {
        (number, currency.trim_end_matches('s'))
    } else {
        (text, "")
    }
}

/// The number in a cell, with or without a currency, unless it could be read in two ways.
pub(crate) fn amount(text: &str) -> Option<Fraction> {
    text.contains(|c: char| c.is_ascii_digit()).then(|| lone_number(money(text).0))?
}

/// The amounts, if all but any zeros have one currency.
pub(super) fn without_currency(weights: &Names) -> Result<Option<Names>, Refusal> {
    let paid = weights.iter().filter(|text| text.contains(|c| ('1'..='9').contains(&c)));
    let mut currencies = paid.map(|text| money(text).1).peekable();
    if currencies.peek().is_none_or(|first| first.is_empty()) || !currencies.all_equal() {
        return Ok(None);
    }
    let mut plain = Names::default();
    weights.iter().try_for_each(|text| plain.push(money(text).0)).map(|()| Some(plain))
}

/// The first and the last ticket of each block in a cell: `1-10`, `16`, or `1-5, 9`.
fn blocks(text: &str) -> Option<Vec<(u64, u64)>> {
    let number = |text: &str| text.trim().parse::<u64>().ok().filter(|_| is_digits(text.trim()));
    let block = |block: &str| {
        let ends = ["..", "-", "–", " to ", " al ", " a "].iter().find_map(|mark| block.split_once(mark));
        let (first, last) = ends.unwrap_or((block, block));
        number(first).zip(number(last)).filter(|(first, last)| first <= last)
    };
    text.split([',', ';']).map(block).collect()
}

pub(crate) fn is_block(text: &str) -> bool {
    !is_digits(text) && blocks(text).is_some_and(|blocks| blocks.iter().any(|(first, last)| first < last))
}

/// How many tickets each has, if any is a block. A lone number is then one ticket, so no two may share one.
pub(super) fn sizes_of_blocks(
    weights: &Names,
    place: impl Fn(usize) -> Message,
) -> Result<Option<Names>, Refusal> {
    let all = weights.iter().any(is_block).then(|| weights.iter().map(blocks).collect::<Option<Vec<_>>>());
    let Some(all) = all.flatten() else { return Ok(None) };
    let owned = all.iter().enumerate().flat_map(|(at, blocks)| blocks.iter().map(move |&block| (block, at)));
    if let Some(((_, one), ((number, _), other))) =
        owned.sorted().tuple_windows().find(|((lower, _), (higher, _))| higher.0 <= lower.1)
    {
        return Err(refusal!(
            "error-blocks-overlap",
            number = number.to_string(),
            first = place(one),
            second = place(other)
        ));
    }
    let size = |blocks: &Vec<(u64, u64)>| {
        blocks.iter().map(|&(first, last)| u128::from(last - first) + 1).sum::<u128>()
    };
    let mut sizes = Names::default();
    all.iter().try_for_each(|blocks| sizes.push(&size(blocks).to_string())).map(|()| Some(sizes))
}
