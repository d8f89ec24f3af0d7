//! Best play as a player can use it: what to do now, a short table, a map, and all of it as CSV.

mod runs;

use std::io::{self, Write};
use std::ops::Range;

use itertools::Itertools;
use serde_json::json;
use tirada::internal::syntax::{Each, Node, Target};
use tirada::internal::{Cell, Chosen, Decisions, Opening, Strategy, syntax_of};
use tirada::{Fraction, Roll};

use self::runs::{Run, Runs};
use super::Solved;
use crate::data::{Csv, decimal_field, text_field};
use crate::report::{Body, Column, Map, MapName, Report, Role, Table, cells};
use crate::style::{FrontEnd, Medium, Style};

/// The runs that are listed without `all`.
const TEXT_ROWS: usize = 40;
const GRAPHIC_ROWS: usize = 100;
/// The same for the options of one choice.
const MOST_OPTIONS: usize = 12;
/// A map of more runs than this is too much to hand to the page.
const MOST_MAPPED: usize = 60_000;

/// A strategy, with the runs of each of its tables.
pub(super) struct Plan {
    strategy: Strategy,
    runs: Vec<Runs>,
}

impl Plan {
    /// Runs are found only for a strategy that is to be shown.
    pub(super) fn of(strategy: Strategy, is_shown: bool) -> Self {
        Self { runs: strategy.tables.iter().filter(|_| is_shown).map(Runs::of).collect(), strategy }
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.strategy.is_too_large
    }
}

fn text(roll: &Roll, span: &Range<usize>) -> String {
    roll.text()[span.clone()].split_whitespace().join(" ")
}

/// A word loses its quotes.
fn plain(value: &str) -> &str {
    value.strip_prefix('"').and_then(|word| word.strip_suffix('"')).unwrap_or(value)
}

fn as_data(roll: &Roll, chosen: &Chosen) -> String {
    match chosen {
        Chosen::Argument(option) => text(roll, option),
        Chosen::Value(value) => plain(value).into(),
    }
}

fn in_words(roll: &Roll, chosen: &Chosen, style: Style) -> String {
    Some(as_data(roll, chosen)).filter(|text| text != "{}").unwrap_or_else(|| say!(style, "strategy-nothing"))
}

/// What is being chosen: the name that an each gives its options, if it is one.
fn chosen_name(roll: &Roll, span: &Range<usize>, style: Style) -> String {
    let syntax = syntax_of(roll);
    let named = |choice: &tirada::internal::syntax::Expr| {
        let Node::Choose(_, options) = &choice.node else { return None };
        let Target::Name(name) = Each::among(options)?.target else { return None };
        (choice.span == *span).then(|| say!(style, "strategy-choose-name", name = &syntax.tables.names[name]))
    };
    syntax.choices().into_iter().find_map(named).unwrap_or_else(|| say!(style, "strategy-choose"))
}

/// The last digits of a float are noise, which would hide that a figure is whole.
fn number(float: f64) -> Fraction {
    let digits = 11 - float.abs().max(1e-280).log10().floor() as i32;
    format!("{float:.*}", digits.max(0) as usize).parse().unwrap_or_default()
}

fn worth(roll: &Solved, mean: f64, style: Style) -> String {
    let mean = number(mean);
    if roll.is_test() && !mean.is_negative() && mean <= 1.into() {
        style.percent(&mean)
    } else {
        style.number(&mean)
    }
}

fn worth_heading(roll: &Solved, style: Style) -> String {
    say!(style, if roll.is_test() { key!("chance") } else { key!("mean") })
}

/// For a roll that starts with a choice: which option is best, and what each is worth.
pub(super) fn opening(report: &mut Report, roll: &Solved, style: Style) {
    let Some((written, Opening { span, options, best })) = roll.roll.as_ref().zip(roll.opening.as_deref())
    else {
        return;
    };
    let (name, role) =
        (chosen_name(written, span, style), if report.blocks.is_empty() { Role::Lead } else { Role::Main });
    report.push(
        role,
        Body::Headline { question: name.clone(), answer: in_words(written, &options[*best].0, style) },
    );
    let gap = |place: &usize| (*place != *best, (options[*place].1 - options[*best].1).abs());
    let open = (0..options.len()).filter(|&place| !options[place].1.is_nan());
    let places =
        open.sorted_by(|a, b| gap(a).partial_cmp(&gap(b)).unwrap_or(std::cmp::Ordering::Equal)).collect_vec();
    let row = |&place: &usize| {
        let mut row =
            cells([in_words(written, &options[place].0, style), worth(roll, options[place].1, style)]);
        row[0].marked = place == *best;
        row
    };
    let most = if style.all { usize::MAX } else { MOST_OPTIONS };
    let headings = vec![say!(style, "strategy-option"), worth_heading(roll, style)];
    report.push(
        Role::Main,
        Body::Table(Table::of_figures(headings, places.iter().take(most).map(row).collect_vec())),
    );
    report.extend(
        Role::Main,
        (places.len() > most)
            .then(|| Body::Caption(say!(style, "strategy-best-options", shown = most, count = places.len()))),
    );
}

pub(super) fn opening_json(roll: &Solved) -> Option<serde_json::Value> {
    let (written, Opening { options, best, .. }) = roll.roll.as_ref().zip(roll.opening.as_deref())?;
    let option =
        |(chosen, mean): &(Chosen, f64)| json!({"option": as_data(written, chosen), "decimal": mean});
    Some(
        json!({"best": as_data(written, &options[*best].0), "options": options.iter().map(option).collect_vec()}),
    )
}

/// A table for each `best` or `worst`, and on the page a map too.
pub(super) fn explain(report: &mut Report, roll: &Solved, style: Style) {
    let Some((written, plan)) = roll.roll.as_ref().zip(roll.plan.as_deref()) else { return };
    if plan.is_too_large() {
        return report.push(Role::Explanation, Body::Text(say!(style, "error-strategy-too-large")));
    } else if plan.runs.is_empty() {
        return report
            .push(Role::Explanation, Body::Text(say!(style, "strategy-no-choices", roll = &roll.title)));
    }
    for (table, runs) in plan.strategy.tables.iter().zip(&plan.runs) {
        let name = chosen_name(written, &table.span, style);
        let heading = match (written.label(), plan.runs.len()) {
            (None, _) if roll.swept().is_empty() => {
                say!(style, "strategy-heading", choice = text(written, &table.span))
            }
            (_, 1) => say!(style, "strategy-for-label", label = &roll.title),
            _ => format!("{}: {name}", say!(style, "strategy-for-label", label = &roll.title)),
        };
        report.push(Role::Explanation, Body::Heading(heading));
        let options = table.options().map(|chosen| in_words(written, chosen, style)).collect_vec();
        if style.front_end == FrontEnd::Page && (2..=MOST_MAPPED).contains(&runs.all.len()) {
            report.push(Role::Explanation, Body::Map(map(table, runs, name.clone(), options.clone())));
        }
        let most = match style.medium {
            _ if style.all => usize::MAX,
            Medium::Text => TEXT_ROWS,
            Medium::Graphic => GRAPHIC_ROWS,
        };
        let row = |run: &Run| {
            let range = |[low, high]: [String; 2]| {
                if low == high { low } else { say!(style, "strategy-range", low = low, high = high) }
            };
            let value = |(ends, values): (&[u32; 2], &Vec<Cell>)| {
                range(ends.map(|end| plain(&table.written(values[end as usize])).into()))
            };
            let figures =
                [range(run.means.map(|mean| worth(roll, mean, style))), style.number(&number(run.times))];
            cells(
                run.ranges
                    .iter()
                    .zip(&runs.values)
                    .map(value)
                    .chain([options[run.option].clone()])
                    .chain(figures),
            )
        };
        let names = table.names.iter().cloned().chain([name]).map(Column::of_text);
        let figures = [worth_heading(roll, style), say!(style, "strategy-times")]
            .map(|heading| Column { heading, figures: true });
        let rows = runs.all.iter().take(most).map(row).collect_vec().into();
        report.push(Role::Explanation, Body::Table(Table { columns: names.chain(figures).collect(), rows }));
        let cut = (runs.all.len() > most).then(|| {
            [
                say!(style, "first-rows-shown", shown = most, count = runs.all.len()),
                say!(style, "all-lists-every-row"),
            ]
        });
        let caption =
            [say!(style, "strategy-caption")].into_iter().chain(cut.into_iter().flatten()).join(" ");
        report.push(Role::Explanation, Body::Caption(caption.trim().into()));
    }
}

fn map(table: &Decisions, runs: &Runs, chosen: String, options: Vec<String>) -> Map {
    let name = |(place, name): (usize, &String)| MapName {
        name: name.clone(),
        values: runs.values[place].iter().map(|&cell| plain(&table.written(cell)).into()).collect(),
        is_numeric: runs.is_numeric(place),
    };
    let run = |run: &Run| run.ranges.iter().flatten().copied().chain([run.option as u32]).collect();
    Map {
        chosen,
        options,
        names: table.names.iter().enumerate().map(name).collect(),
        runs: runs.all.iter().map(run).collect(),
    }
}

/// A row for each situation of each choice, with a column for every name that any choice reads.
pub(super) fn write_csv(rolls: &[Solved], out: &mut dyn Write) -> io::Result<()> {
    let planned = || {
        rolls
            .iter()
            .filter_map(|roll| Some((roll, roll.roll.as_ref()?, &roll.plan.as_ref()?.strategy.tables)))
    };
    // A name that hides another of its spelling has a column of its own.
    let columns_of = |table: &Decisions| {
        let numbered = |(place, name): (usize, &String)| {
            (name.clone(), table.names[..place].iter().filter(|other| *other == name).count())
        };
        table.names.iter().enumerate().map(numbered).collect_vec()
    };
    let columns = planned().flat_map(|(.., tables)| tables).flat_map(columns_of).unique().collect_vec();
    let names = columns.iter().map(|(name, _)| name.as_str());
    let mut csv = Csv::new(
        out,
        &["roll", "choice"].into_iter().chain(names).chain(["option", "mean", "times"]).collect_vec(),
    )?;
    for (roll, written, tables) in planned() {
        for (number, table) in (1..).zip(tables) {
            let (own, first) = (columns_of(table), [text_field(&roll.title), format!("{number}")]);
            let places =
                columns.iter().map(|column| own.iter().position(|other| other == column)).collect_vec();
            let field = |value: &str| {
                if value.parse::<Fraction>().is_ok() { value.into() } else { text_field(plain(value)) }
            };
            let options = table.options().map(|chosen| field(&as_data(written, chosen))).collect_vec();
            for (situation, decision) in table.rows() {
                let cell = |place: &Option<usize>| match place.map(|place| situation[place]) {
                    Some(Cell::Number(number)) => number.to_string(),
                    cell => cell.map(|cell| field(&table.written(cell))).unwrap_or_default(),
                };
                let last = [
                    options[decision.option].clone(),
                    decimal_field(decision.mean),
                    decimal_field(decision.times),
                ];
                csv.row(first.iter().cloned().chain(places.iter().map(cell)).chain(last))?;
            }
        }
    }
    csv.finish()
}
