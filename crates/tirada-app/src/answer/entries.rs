//! What was read from a list, with each entry's chance.

use std::borrow::Cow;
use std::io::{self, Write};
use std::rc::Rc;

use serde::Serialize;
use tirada::internal::Quotient;
use tirada::{Budget, Draw, Fraction};

use crate::data::{Csv, Exact, decimal_field, text_field, write_json};
use crate::list::{Entrants, List};
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::{Answer, Medium, Refusal, Remark, Style, input};

/// A table with more rows than this shows only its ends, where a stray header or total would be.
const MOST_TEXT_ROWS: usize = 60;
const MOST_GRAPHIC_ROWS: usize = 1000;

pub(crate) struct Entries {
    list: Rc<List<Entrants>>,
    /// A number of winners, and each entry's chance of being one of them.
    among: Option<(usize, Vec<Fraction>)>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: Cow<'a, str>,
    weight: Exact<Fraction>,
    chance: Exact<Fraction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    any_prize: Option<Exact<&'a Fraction>>,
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
    pub(super) fn new(list: Rc<List<Entrants>>) -> Self {
        Self { list, among: None }
    }

    pub(super) fn among(self, winners: &str, budget: &mut Budget) -> Result<Self, Refusal> {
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
        let List { names, weights, .. } = &*self.list;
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
            .map(|(i, heading)| Column { heading, figures: i != 1 });
        let row = move |(at, tickets)| {
            if folded > 0 && at == head {
                return cells(
                    ["…", "…", "", "", ""]
                        .map(String::from)
                        .into_iter()
                        .take(width)
                        .chain(self.among.iter().map(|_| String::new())),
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
            cells(all.into_iter().take(width).chain(self.any_prize(at).map(|chance| style.percent(chance))))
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
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            entries: Rows<'a, Entry<'a>>,
        }
        write_json(out, Json { entries: Rows::new(|| self.entries()) }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let header = ["name", "weight", "chance", "decimal", "any_prize"];
        let mut csv = Csv::new(out, &header[..4 + usize::from(self.among.is_some())])?;
        for Entry { name, weight: Exact(weight), chance: Exact(chance), any_prize } in self.entries() {
            let fields =
                [text_field(&name), weight.to_string(), chance.to_string(), decimal_field(chance.to_f64())];
            csv.row(fields.into_iter().chain(any_prize.map(|Exact(chance)| chance.to_string())))?;
        }
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.list.remarks
    }
}
