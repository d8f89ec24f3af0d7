//! Rewriting parts of a question's text, for the fixes that are offered.

use std::ops::Range;

use super::syntax::{Comparison, Expr, Logic};

/// The text with something else in each of some places, which do not overlap. Insertions at one place keep their order.
pub(super) fn edited(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut new, mut done) = (String::new(), 0);
    for (span, with) in edits {
        new += &text[done..span.start.max(done)];
        new += &with;
        done = done.max(span.end);
    }
    new + &text[done..]
}

pub(super) fn replaced(text: &str, span: &Range<usize>, with: &str) -> String {
    [&text[..span.start], with, &text[span.end..]].concat()
}

pub(super) fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// A name that the text does not use: the first of some, or else the last with a number after it.
pub(super) fn unused_name(text: &str, wanted: &[&str]) -> String {
    let lower = text.to_lowercase();
    let numbered = (2..100).map(|number| format!("{}{number}", wanted[wanted.len() - 1]));
    let mut names = wanted.iter().map(|&name| name.to_string()).chain(numbered);
    names.find(|name| lower.split(|letter| !is_in_word(letter)).all(|word| word != name)).unwrap_or_default()
}

pub(super) fn fresh_name(text: &str) -> String {
    unused_name(text, &["x", "y", "z"])
}

/// The text with a test in some place, which reads a part more than once. Dice that were written twice would be rolled
/// twice, so those are given a name.
pub(super) fn reading_once(
    text: &str,
    place: &Range<usize>,
    part: &Expr,
    test: impl Fn(&str) -> String,
) -> String {
    let written = &text[part.span.clone()];
    let name = fresh_name(text);
    let test =
        if part.is_costly { format!("let {name} = {written}; {}", test(&name)) } else { test(written) };
    let (before, after) = (text[..place.start].trim_end(), text[place.end..].trim_start());
    let stands_alone = (before.is_empty() || before.ends_with([';', ':', '(', ',']))
        && (after.is_empty() || after.starts_with([';', ')', ',']));
    replaced(text, place, &if stands_alone { test } else { format!("({test})") })
}

/// The text where a comparison in some place is made with each of several values. With `of_members`, it is made of each member
/// of a hand.
pub(super) fn compared_with_each(
    text: &str,
    place: &Range<usize>,
    (left, comparison, logic): (&Expr, Comparison, Logic),
    values: &[&Expr],
    of_members: bool,
) -> String {
    let sign = match comparison {
        Comparison::Equal => "=",
        Comparison::Unequal => "!=",
        Comparison::Less => "<",
        Comparison::AtMost => "<=",
        Comparison::More => ">",
        Comparison::AtLeast => ">=",
    };
    // “Not 1 or 2” means neither.
    let joint = if logic == Logic::And || comparison == Comparison::Unequal { " and " } else { " or " };
    let test = |name: &str| {
        let tests: Vec<_> =
            values.iter().map(|value| format!("{name} {sign} {}", &text[value.span.clone()])).collect();
        tests.join(joint)
    };
    if !of_members {
        return reading_once(text, place, left, test);
    }
    let name = fresh_name(text);
    replaced(text, place, &format!("({name} for {name} in {} if {})", &text[left.span.clone()], test(&name)))
}
