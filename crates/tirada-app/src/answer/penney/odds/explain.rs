//! Conway's leading numbers, worked out for a student.

use itertools::Itertools;
use tirada::internal::{Leading, LeadingNumbers, pattern_letters};

use super::{Explanation, OddsAnswer};
use crate::report::{Body, Cell, Column, Report, Role, Table};
use crate::style::Style;

/// Patterns up to this long have every comparison shown, and longer ones only those that match.
const LONGEST_SPELLED: usize = 6;
const MOST_MATCHES: usize = 12;

pub(super) fn add(report: &mut Report, answer: &OddsAnswer, style: Style) {
    let numbers = match answer.explanation.as_deref() {
        None => return,
        Some(Explanation::Other(reason)) => {
            return report.push(Role::Explanation, Body::Text(say!(style, *reason)));
        }
        Some(Explanation::Conway(numbers)) => numbers,
    };
    let player = |i: usize| char::from(b'A' + i as u8).to_string();
    let named = |(i, pattern): (usize, &String)| {
        format!("{}\u{a0}=\u{a0}{}", player(i), answer.setting.shown(pattern, style))
    };
    let names = style.list(&answer.patterns.iter().enumerate().map(named).collect_vec());
    let worth = match numbers.base.map(u64::from) {
        Some(base) => say!(style, "conway-worth-fair", base = base, square = base * base),
        None => say!(style, "conway-worth-weighted"),
    };
    report.push(Role::Explanation, Body::Heading(say!(style, "conway-heading")));
    report.push(
        Role::Explanation,
        Body::Text(format!("{} {worth}", say!(style, "conway-method", names = names))),
    );

    let letters: Vec<Vec<String>> =
        answer.patterns.iter().map(|pattern| pattern_letters(&answer.setting.game, pattern)).collect();
    let row = |(i, j): (usize, usize)| {
        let leading = &numbers.table[i][j];
        let compared = comparisons(answer, [&letters[i], &letters[j]], leading, style);
        vec![
            Cell::from(format!("{}·{}", player(i), player(j))),
            compared.into(),
            style.with_fraction(&leading.value).into(),
        ]
    };
    let rows = (0..letters.len()).cartesian_product(0..letters.len()).map(row).collect_vec();
    let mut columns = [key!("conway-pair"), key!("conway-compared"), key!("conway-number")]
        .map(|key| Column::of_text(say!(style, key)));
    columns[2].figures = true;
    report.push(Role::Explanation, Body::Table(Table { columns: columns.into(), rows: rows.into() }));
    report.push(Role::Explanation, Body::Text(conclusion(answer, numbers, style)));
}

/// `HHH≠THH  HH≠TH  H≠T`, or for long patterns the lengths that match.
fn comparisons(
    answer: &OddsAnswer,
    [ending, starting]: [&[String]; 2],
    leading: &Leading,
    style: Style,
) -> String {
    let longest = ending.len().min(starting.len());
    if longest > LONGEST_SPELLED {
        let more = (leading.overlaps.len() > MOST_MATCHES).then(|| "…".to_string());
        let lengths = leading.overlaps.iter().take(MOST_MATCHES).map(usize::to_string).chain(more).join(", ");
        return say!(style, "conway-matches", count = leading.overlaps.len(), lengths = lengths);
    }
    let shown = |letters: &[String]| {
        answer.setting.shown(&answer.setting.read(&letters.join(",")).unwrap_or_default(), style)
    };
    let compare = |length: usize| {
        let sign = if leading.overlaps.contains(&length) { '=' } else { '≠' };
        format!("{}{sign}{}", shown(&ending[ending.len() - length..]), shown(&starting[..length]))
    };
    (1..=longest).rev().map(compare).join("  ")
}

fn conclusion(answer: &OddsAnswer, numbers: &LeadingNumbers, style: Style) -> String {
    let number = |i: usize, j: usize| style.number(&numbers.table[i][j].value);
    match &numbers.odds {
        Some([first, second]) => say!(
            style,
            "conway-odds",
            aa = number(0, 0),
            ab = number(0, 1),
            bb = number(1, 1),
            ba = number(1, 0),
            second = style.number(second),
            first = style.number(first),
            chance = style.fraction(&answer.odds.wins[1]),
        ),
        None => say!(
            style,
            "conway-many",
            count = answer.patterns.len(),
            fair = u64::from(numbers.base.is_some())
        ),
    }
}
