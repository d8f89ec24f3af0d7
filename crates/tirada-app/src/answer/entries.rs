//! What was read from a list, with each entry's chance.

use std::borrow::Cow;
use std::io::{self, Write};
use std::rc::Rc;

use serde::Serialize;
use tirada::internal::Quotient;
use tirada::{Budget, Draw, Fraction};
use tirada_lists::Reason;

use crate::answer::Answer;
use crate::data::{Csv, Exact, decimal_field, text_field, write_json};
use crate::input;
use crate::list::{Entrants, List, remarks_on};
use crate::message::Message;
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::style::{FrontEnd, Medium, Style};

/// A table with more rows than this shows only its ends, where a stray header or total would be.
const MOST_TEXT_ROWS: usize = 60;
const MOST_GRAPHIC_ROWS: usize = 1000;

pub(crate) struct Entries {
    list: Rc<List<Entrants>>,
    /// A number of winners, and each entry's chance of being one of them.
    among: Option<(usize, Vec<Fraction>)>,
    remarks: Vec<Remark>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: Cow<'a, str>,
    weight: Exact<Fraction>,
    chance: Exact<Fraction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    any_prize: Option<Exact<&'a Fraction>>,
}

/// The cells that were asked for beside a name.
#[derive(Serialize)]
pub(super) struct Details<'a> {
    name: Cow<'a, str>,
    cells: Vec<&'a str>,
}

impl<'a> Details<'a> {
    pub(super) fn of<I: Iterator<Item = usize> + 'a>(
        list: &'a List<Entrants>,
        entries: impl Fn() -> I + 'a,
    ) -> Option<Rows<'a, Self>> {
        let one = |entry| Self {
            name: list.names.get(entry),
            cells: list.details.iter().map(|column| column.cell(entry)).collect(),
        };
        (!list.details.is_empty()).then(|| Rows::new(move || entries().map(one)))
    }
}

pub(super) fn most_rows(style: Style) -> usize {
    if style.medium == Medium::Text { MOST_TEXT_ROWS } else { MOST_GRAPHIC_ROWS }
}

/// Says that rows are left out, and how to have them all where that can be done.
pub(super) fn folding(left_out: String, style: Style) -> Body<'static> {
    let advice = (style.medium == Medium::Text).then(|| say!(style, "all-lists-every-row"));
    Body::Caption([left_out].into_iter().chain(advice).collect::<Vec<_>>().join(" "))
}

impl Entries {
    pub(crate) fn new(list: Rc<List<Entrants>>) -> Self {
        Self { remarks: remarks_on(&list), list, among: None }
    }

    pub(crate) fn among(self, winners: &str, budget: &mut Budget) -> Result<Self, Refusal> {
        let winners = input::length(winners, 1, message!("what-winners"))?;
        let chances = Draw::new(&self.list.weights, winners)?.chances(budget)?;
        Ok(Self { among: Some((winners, chances)), ..self })
    }

    fn any_prize(&self, entry: usize) -> Option<&Fraction> {
        self.among.as_ref().map(|(_, chances)| &chances[entry])
    }

    fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.list.weights.chances().enumerate().map(|(at, chance)| Entry {
            name: self.list.names.get(at),
            weight: Exact(self.list.amount(at)),
            chance: Exact(chance),
            any_prize: self.any_prize(at).map(Exact),
        })
    }

    fn headline(&self, style: Style) -> Body<'_> {
        let weights = &self.list.weights;
        let answer = match (weights.chances().next(), weights.entries() - weights.eligible()) {
            (Some(chance), _) if weights.are_equal() => {
                say!(style, "list-equal", chance = style.fraction(&chance), percent = style.percent(&chance))
            }
            (_, 0) => say!(style, "list-weighted"),
            (_, zeros) => say!(style, "list-weighted-with-zeros", count = zeros),
        };
        Body::Headline { question: say!(style, "list-entries", count = weights.entries()), answer }
    }

    /// The rows, but for `folded` of them after the first `head`.
    fn table(&self, style: Style, head: usize, folded: usize) -> Table<'_> {
        let List { names, weights, details, .. } = &*self.list;
        let headings = [
            "#".into(),
            say!(style, "list-name"),
            say!(style, "list-weight"),
            say!(style, "chance"),
            say!(style, "fraction"),
        ];
        // A page may be narrow, and its headline already gives an equal chance.
        let width = if style.medium == Medium::Graphic && weights.are_equal() { 2 } else { headings.len() };
        let columns = headings
            .into_iter()
            .take(width)
            .chain(self.among.iter().map(|(winners, _)| say!(style, "list-any-prize", count = *winners)))
            .enumerate()
            .map(|(i, heading)| Column { heading, figures: i != 1 })
            .chain(details.iter().map(|column| Column::of_text(column.heading.clone())));
        let row = move |(at, tickets)| {
            if folded > 0 && at == head {
                return cells(
                    ["…", "…", "", "", ""]
                        .map(String::from)
                        .into_iter()
                        .take(width)
                        .chain(self.among.iter().map(|_| String::new()))
                        .chain(details.iter().map(|_| String::new())),
                );
            }
            let chance = Quotient::new(&tickets, weights.total()).reduced();
            let weight = style.with_fraction(&self.list.amount(at));
            let all = [
                (at + 1).to_string(),
                names.get(at).into(),
                weight,
                style.percent(&chance),
                style.fraction(&chance),
            ];
            let any_prize = self.any_prize(at).map(|chance| style.percent(chance));
            cells(
                all.into_iter()
                    .take(width)
                    .chain(any_prize)
                    .chain(details.iter().map(|column| column.cell(at).into())),
            )
        };
        let rows = move || {
            weights
                .lowest_terms()
                .enumerate()
                .filter(move |&(at, _)| at <= head || at >= head + folded)
                .map(row)
        };
        Table { columns: columns.collect(), rows: Rows::new(rows) }
    }

    /// The page shows these among the rows of the list itself.
    fn left_out(&self, style: Style) -> Vec<Body<'_>> {
        let count = self.list.left_out.iter().len();
        if count == 0 || style.front_end == FrontEnd::Page {
            return Vec::new();
        }
        let shown = if style.all { count } else { count.min(most_rows(style)) };
        let row = move |(line, name, reason): (usize, &str, Reason)| {
            cells([line.to_string(), name.into(), Message::from(reason.why()).text(style)])
        };
        let line = Column { heading: say!(style, "left-out-line"), figures: true };
        let columns = vec![
            line,
            Column::of_text(say!(style, "list-name")),
            Column::of_text(say!(style, "left-out-reason")),
        ];
        let rows = Rows::new(move || self.list.left_out.iter().take(shown).map(row));
        let folded = (shown < count).then(|| folding(say!(style, "found-shown", count = shown), style));
        [Body::Heading(say!(style, "left-out", count = count)), Body::Table(Table { columns, rows })]
            .into_iter()
            .chain(folded)
            .collect()
    }
}

impl Answer for Entries {
    fn report(&self, style: Style) -> Report<'_> {
        let most = most_rows(style);
        let count = self.list.names.len();
        let folded = if style.all || count <= most { 0 } else { count - most / 2 };
        let mut report = Report::new(self.headline(style));
        report.push(Role::Main, Body::Table(self.table(style, most / 3, folded)));
        if folded > 0 {
            report.push(Role::Main, folding(say!(style, "list-folded", count = folded), style));
        }
        report.extend(Role::Main, self.left_out(style));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct LeftOut<'a> {
            line: usize,
            name: &'a str,
            reason: Reason,
        }
        #[derive(Serialize)]
        struct Json<'a> {
            entries: Rows<'a, Entry<'a>>,
            left_out: Rows<'a, LeftOut<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            details: Option<Rows<'a, Details<'a>>>,
        }
        let json = Json {
            entries: Rows::new(|| self.entries()),
            left_out: Rows::new(|| {
                self.list.left_out.iter().map(|(line, name, reason)| LeftOut { line, name, reason })
            }),
            details: Details::of(&self.list, || 0..self.list.names.len()),
        };
        write_json(out, json, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let header = ["name", "weight", "chance", "decimal", "any_prize"];
        let details = &self.list.details;
        let shown: Vec<String> = details.iter().map(|column| text_field(&column.heading)).collect();
        let header = header
            .into_iter()
            .take(4 + usize::from(self.among.is_some()))
            .chain(shown.iter().map(String::as_str));
        let mut csv = Csv::new(out, &header.collect::<Vec<_>>())?;
        for (at, Entry { name, weight: Exact(weight), chance: Exact(chance), any_prize }) in
            self.entries().enumerate()
        {
            let fields =
                [text_field(&name), weight.to_string(), chance.to_string(), decimal_field(chance.to_f64())];
            let any_prize = any_prize.map(|Exact(chance)| chance.to_string());
            csv.row(
                fields
                    .into_iter()
                    .chain(any_prize)
                    .chain(details.iter().map(|column| text_field(column.cell(at)))),
            )?;
        }
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
