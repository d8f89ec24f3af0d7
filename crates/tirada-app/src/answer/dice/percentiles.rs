//! The least outcome whose cumulative chance reaches each of some percentages.

use std::iter;

use itertools::Itertools;
use serde_json::json;
use tirada::Fraction;
use tirada::internal::settled_quantile;

use super::data::{ValueJson, exact_json};
use super::figures::UNKNOWN;
use super::headings::{row_heading, row_labels};
use super::{DiceAnswer, Solved};
use crate::refusal::Refusal;
use crate::report::{Body, Fact, Report, Role, Table, cells};
use crate::style::Style;

pub(super) fn read(texts: &[String]) -> Result<Vec<Fraction>, Refusal> {
    let read = |text: &String| {
        let percent =
            text.trim().trim_end_matches('%').parse::<Fraction>().ok().filter(|_| !text.contains('/'));
        percent
            .filter(|percent| !percent.is_negative() && *percent <= 100.into())
            .ok_or_else(|| refusal!("error-bad-percentile", text = text))
    };
    texts.iter().map(read).collect()
}

/// Words and tuples have no order to count up in.
pub(super) fn check(answer: &DiceAnswer) -> Result<(), Refusal> {
    if answer.percentiles.is_empty() || answer.rolls.iter().any(Solved::has_numbers) {
        return Ok(());
    }
    Err(refusal!("error-percentile-of-words"))
}

/// There is none where an estimate leaves it open.
pub(super) fn outcome(roll: &Solved, percent: &Fraction) -> Option<i64> {
    let bound = roll.blur().filter(|blur| !blur.is_a_rule).map(|blur| blur.bound).unwrap_or_default();
    settled_quantile(&roll.distribution, &(percent / 100), &bound)
        .ok()?
        .filter(|_| roll.has_numbers() && !roll.is_void)
}

pub(super) fn json(roll: &Solved, percents: &[Fraction]) -> Option<serde_json::Value> {
    let one = |percent: &Fraction| {
        let value = outcome(roll, percent).map(|outcome| roll.value(outcome));
        let exact = value.as_ref().and_then(exact_json);
        let mut one = json!({"percent": ValueJson(percent.clone().into()), "value": value.map(ValueJson)});
        exact.into_iter().for_each(|exact| one["exact"] = exact);
        one
    };
    (!percents.is_empty()).then(|| percents.iter().map(one).collect())
}

pub(super) fn add(report: &mut Report, answer: &DiceAnswer, style: Style) {
    let percents = &answer.percentiles;
    let headings =
        percents.iter().map(|percent| say!(style, "percentile", percent = style.plain_decimal(percent)));
    let figures = |roll: &Solved| {
        let written = |percent| {
            outcome(roll, percent).map_or_else(|| UNKNOWN.into(), |outcome| roll.written(outcome, style))
        };
        percents.iter().map(written).collect_vec()
    };
    let rolls =
        answer.rolls.iter().zip(row_labels(answer)).filter(|(roll, _)| roll.has_numbers()).collect_vec();
    let body = match &answer.rolls[..] {
        _ if percents.is_empty() => return,
        [roll] => {
            Body::Facts(headings.zip(figures(roll)).map(|(label, value)| Fact::new(label, value)).collect())
        }
        _ => {
            let rows =
                rolls.iter().map(|(roll, label)| cells(iter::once(label.clone()).chain(figures(roll))));
            Body::Table(Table::of_figures(
                iter::once(row_heading(answer, style)).chain(headings).collect(),
                rows.collect_vec(),
            ))
        }
    };
    let is_open = |(roll, _): &(&Solved, _)| {
        !roll.is_void && percents.iter().any(|percent| outcome(roll, percent).is_none())
    };
    let caption = rolls.iter().any(is_open).then(|| Body::Caption(say!(style, "percentile-open")));
    report.insert_before(Role::Chart, Role::Main, iter::once(body).chain(caption));
}
