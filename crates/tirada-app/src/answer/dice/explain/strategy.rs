//! Best play as a table that a player could follow.

use itertools::Itertools;
use tirada::internal::{Choice, Chosen};
use tirada::{Fraction, Roll};

use crate::report::{Body, Column, Report, Role, Table, cells};
use crate::style::{Medium, Style};

/// The situations that are listed without `all`.
const TEXT_ROWS: usize = 40;
const GRAPHIC_ROWS: usize = 600;

/// A table for each `best` or `worst` that is ever reached.
pub(super) fn of_choices(
    report: &mut Report,
    roll: &Roll,
    is_test: bool,
    choices: &[(Choice, f64)],
    style: Style,
) {
    let text = |span: &std::ops::Range<usize>| roll.text()[span.clone()].split_whitespace().join(" ");
    let most = if style.all {
        usize::MAX
    } else if style.medium == Medium::Text {
        TEXT_ROWS
    } else {
        GRAPHIC_ROWS
    };
    for span in choices.iter().map(|(choice, _)| &choice.span).unique().sorted_by_key(|span| span.start) {
        let own = choices.iter().filter(|(choice, _)| choice.span == *span).collect_vec();
        let row = |(choice, times): &&(Choice, f64)| {
            let chosen = match &choice.chosen {
                Chosen::Argument(option) => text(option),
                Chosen::Value(value) if value == "{}" => say!(style, "strategy-nothing"),
                Chosen::Value(value) => value.clone(),
            };
            let is_chance = is_test && !choice.mean.is_negative() && choice.mean <= 1.into();
            let worth = if is_chance { style.percent(&choice.mean) } else { style.number(&choice.mean) };
            let times = format!("{times:.300}")
                .parse::<Fraction>()
                .map(|times| style.number(&times))
                .unwrap_or_default();
            cells(choice.known.iter().map(|(_, value)| value.clone()).chain([chosen, worth, times]))
        };
        let names = own[0]
            .0
            .known
            .iter()
            .map(|(name, _)| name.clone())
            .chain([say!(style, "strategy-choose")])
            .map(Column::of_text);
        let figures = [if is_test { key!("chance") } else { key!("mean") }, key!("strategy-times")]
            .map(|key| Column { heading: say!(style, key), figures: true });
        let heading = match roll.label().filter(|_| own.len() == choices.len()) {
            Some(label) => say!(style, "strategy-for-label", label = label),
            None => say!(style, "strategy-heading", choice = text(span)),
        };
        report.push(Role::Explanation, Body::Heading(heading));
        report.push(
            Role::Explanation,
            Body::Table(Table {
                columns: names.chain(figures).collect(),
                rows: own.iter().take(most).map(row).collect_vec().into(),
            }),
        );
        let cut = (own.len() > most).then(|| {
            [
                say!(style, "first-rows-shown", shown = most, count = own.len()),
                say!(style, "all-lists-every-row"),
            ]
        });
        report.push(
            Role::Explanation,
            Body::Caption(
                [say!(style, "strategy-caption")]
                    .into_iter()
                    .chain(cut.into_iter().flatten())
                    .join(" ")
                    .trim()
                    .into(),
            ),
        );
    }
}
